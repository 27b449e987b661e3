import { grouped } from "../viewer/numbers.js";

/** @param {number} bytes */
const size = (bytes) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(Math.floor(bytes / 1e5) / 10).toFixed(1)} MB`;

const en = {
  title: "Share",
  close: "Close",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Selected: copy it",

  link: "Link to this step",
  tooLarge: "This case is too large for a link or an iframe. Send it as a text file, which the site opens.",
  caseFile: "Download the case",
  site: "This site's public address",
  localSite:
    "⚠ This is a localhost or private address, so your readers cannot open links or embeds that use it. Enter the address where the site is published, or use an image or a file.",
  badSite: "⚠ This is not an http or https address, so the address of this page is used.",

  preview: "Preview",
  start: "From step",
  end: "To step",
  autoplay: "Autoplay",
  loop: "Loop",
  quiz: "Predict",
  method: "Code",
  noMethod: "None",
  language: "Language",
  languages: { en: "English", ko: "한국어" },
  theme: "Theme",
  themes: { "": "Reader's own", light: "Light", dark: "Dark" },

  whichHost: "Which one suits your blog?",
  hosts: [
    ["velog, dev.to", "A GIF with its Markdown. They remove scripts and this iframe."],
    ["Naver, Medium, GitHub", "A GIF, with the link under it."],
    ["Notion", "The player's address, in an /embed block."],
    ["Tistory", "The script or the iframe, in HTML mode."],
    ["Jekyll, Astro, Docusaurus", "The script."],
  ],
  untried:
    "These steps were not tried on the hosts themselves. velog's and dev.to's rules were read in their source; the rest are unverified.",

  images: "Image or text",
  imagesHint: "Works on every host. The GIF covers the steps you chose, and the PNG is the step in the preview.",
  gif: "Make a GIF",
  png: "PNG of this step",
  steps: "Steps as Markdown",
  imageMarkdown: "Markdown: upload the image, then put its address in place of the file name",
  stepsMarkdown: "The steps",
  stepsReady: "The steps are ready to copy.",
  progress: "Progress",
  cancel: "Cancel",
  working: "Working…",
  cancelled: "Cancelled.",
  failed: "That could not be made. Check the connection and reload, or choose fewer steps.",
  /** @type {(frames: number) => string} */
  drawing: (frames) => `Drawing ${frames} frames…`,
  /** @type {(frames: number) => string} */
  compressing: (frames) => `Compressing ${frames} frames…`,
  /** @type {(name: string, bytes: number) => string} */
  saved: (name, bytes) => `Saved ${name} (${size(bytes)}).`,
  /** @type {(shown: number, total: number) => string} */
  thinned: (shown, total) =>
    `The run was thinned to stay under 5 MB and 500 frames: the GIF shows ${grouped(shown)} of its ${grouped(total)} pictures. Choose fewer steps to keep them all.`,

  iframe: "Iframe",
  iframeTag: "Paste this as HTML",
  embedAddress: "The player's address, for Notion",
  script: "Script",
  scriptTag: "Once, in the post or in your blog's skin",
  playerTag: "Then one tag for each figure",

  files: "No server of your own",
  filesHint:
    "Upload blockframe.js once to your blog's skin or theme, and point the script tag at it. Or send the HTML file, which plays offline.",
  scriptFile: "Download blockframe.js",
  pageFile: "Download one HTML file",
};

/** @type {typeof en} */
const ko = {
  title: "공유",
  close: "닫기",
  copy: "복사",
  copied: "복사됨",
  copyByHand: "직접 복사하세요",

  link: "이 단계로 가는 링크",
  tooLarge: "링크나 iframe에 담기에는 너무 큰 케이스입니다. 텍스트 파일로 보내면 사이트에서 열 수 있습니다.",
  caseFile: "케이스 내려받기",
  site: "이 사이트의 공개 주소",
  localSite:
    "⚠ localhost나 내부망 주소로 만든 링크와 임베드는 독자가 열 수 없습니다. 사이트를 배포한 주소를 입력하거나, 이미지나 파일을 쓰세요.",
  badSite: "⚠ http나 https 주소가 아니어서 지금 페이지의 주소를 대신 씁니다.",

  preview: "미리 보기",
  start: "시작 단계",
  end: "끝 단계",
  autoplay: "자동 재생",
  loop: "반복",
  quiz: "맞혀 보기",
  method: "코드",
  noMethod: "없음",
  language: "언어",
  languages: en.languages,
  theme: "테마",
  themes: { "": "독자 설정대로", light: "밝게", dark: "어둡게" },

  whichHost: "내 블로그에는 무엇을 쓸까요?",
  hosts: [
    ["velog, dev.to", "GIF와 마크다운. 스크립트와 이 iframe은 지워집니다."],
    ["네이버, Medium, GitHub", "GIF를 올리고 그 아래에 링크를 답니다."],
    ["노션", "/embed 블록에 플레이어 주소를 넣습니다."],
    ["티스토리", "HTML 모드에서 스크립트나 iframe을 넣습니다."],
    ["Jekyll, Astro, Docusaurus", "스크립트를 넣습니다."],
  ],
  untried:
    "각 서비스에 직접 올려 보지는 않았습니다. velog와 dev.to는 공개된 소스에서 규칙을 확인했고, 나머지는 확인하지 못했습니다.",

  images: "이미지와 글",
  imagesHint: "어디에나 올릴 수 있습니다. GIF에는 고른 구간이, PNG에는 미리 보기에 나온 단계가 담깁니다.",
  gif: "GIF 만들기",
  png: "이 단계를 PNG로",
  steps: "단계를 마크다운으로",
  imageMarkdown: "마크다운: 이미지를 올린 뒤 파일 이름을 그 주소로 바꾸세요",
  stepsMarkdown: "단계별 설명",
  stepsReady: "단계별 설명을 만들었습니다.",
  progress: "진행률",
  cancel: "취소",
  working: "만드는 중…",
  cancelled: "취소했습니다.",
  failed: "만들지 못했습니다. 연결을 확인하고 새로 고침하거나 구간을 줄여 보세요.",
  drawing: (frames) => `프레임 ${frames}장을 그리는 중…`,
  compressing: (frames) => `프레임 ${frames}장을 압축하는 중…`,
  saved: (name, bytes) => `${name} 파일을 저장했습니다(${size(bytes)}).`,
  thinned: (shown, total) =>
    `5 MB와 500프레임을 넘지 않도록 장면 ${grouped(total)}개 중 ${grouped(shown)}개만 담았습니다. 모두 담으려면 구간을 줄이세요.`,

  iframe: "iframe",
  iframeTag: "HTML로 붙여 넣으세요",
  embedAddress: "플레이어 주소(노션용)",
  script: "스크립트",
  scriptTag: "글이나 블로그 스킨에 한 번만",
  playerTag: "그다음 그림마다 태그 하나씩",

  files: "서버가 없다면",
  filesHint:
    "blockframe.js 파일을 블로그 스킨이나 테마에 한 번 올리고, 스크립트 태그의 주소를 그 파일로 바꾸세요. HTML 파일은 인터넷 없이도 재생됩니다.",
  scriptFile: "blockframe.js 내려받기",
  pageFile: "HTML 파일 하나로 내려받기",
};

export const WORDS = { en, ko };
