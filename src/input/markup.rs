//! HTML around a case, as when it is copied from a page's source.

const ENTITIES: [(&str, char); 11] = [
    ("&quot;", '"'),
    ("&#34;", '"'),
    ("&ldquo;", '"'),
    ("&rdquo;", '"'),
    ("&apos;", '\''),
    ("&#39;", '\''),
    ("&#x27;", '\''),
    ("&lt;", '<'),
    ("&gt;", '>'),
    ("&amp;", '&'),
    ("&nbsp;", ' '),
];
const INLINE_TAGS: &str = "a b i u em strong span code font";
const BLOCK_TAGS: &str = "p div pre br li ul ol h1 h2 h3 h4 blockquote table thead tbody tr td th";
const LONGEST_TAG: usize = 400;

/// The length of the entity or tag that a text starts with, and the character that it shows as, if any.
pub fn markup(text: &str) -> Option<(usize, Option<char>)> {
    if text.starts_with('&') {
        let (entity, character) = ENTITIES.iter().find(|(entity, _)| text.starts_with(entity))?;
        return Some((entity.len(), Some(*character)));
    }
    let inside = text.strip_prefix('<')?;
    let end = inside.bytes().take(LONGEST_TAG).position(|byte| b"<>\n".contains(&byte))?;
    let (tag, rest) = (&inside[..end], inside[end..].strip_prefix('>')?);
    let is_closing = tag.starts_with('/');
    let (name, attributes) = tag.trim_matches('/').split_once(' ').unwrap_or((tag.trim_matches('/'), ""));
    // Else it is code, as in `i<b && j>0`.
    let is_among =
        |tags: &str| tags.split(' ').any(|tag| tag == name) && (attributes.is_empty() || attributes.contains("=\""));
    let (shown, rest) = match name {
        "q" if is_among("q") => (Some('"'), rest),
        _ if is_among(INLINE_TAGS) => (None, rest),
        _ if !is_among(BLOCK_TAGS) => return None,
        "td" | "th" => (is_closing.then_some('\t'), rest.trim_ascii_start()),
        "tr" => (is_closing.then_some('\n'), rest.trim_ascii_start()),
        _ => (
            (is_closing || name == "br").then_some('\n'),
            rest.strip_prefix("\r\n").or(rest.strip_prefix('\n')).unwrap_or(rest),
        ),
    };
    Some((text.len() - rest.len(), shown))
}
