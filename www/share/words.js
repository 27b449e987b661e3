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

  question: "Where is this figure going?",
  destinations: {
    velog: "velog",
    tistory: "Tistory",
    naver: "Naver",
    notion: "Notion",
    github: "GitHub",
    site: "My own site",
    friend: "A friend",
  },
  otherOutputs: "Other formats",
  outputs: {
    gif: "GIF",
    png: "One step",
    strip: "Steps side by side",
    zip: "An image a step",
    text: "Steps as Markdown",
    link: "Link",
    address: "Embed address",
    iframe: "Iframe",
    script: "Script and tag",
    page: "HTML file",
  },
  howTo: {
    gif: "It plays the steps that you choose, in a loop. Upload it like any picture.",
    png: "A PNG of the step that the preview is on.",
    strip: "One PNG of up to 12 steps, in this order.",
    zip: "A ZIP with a PNG of each step, and Markdown that shows them with alt text.",
    text: "The case and what happens at each step, in words alone.",
    link: "It opens this site just where the preview is.",
    address: "In Notion, type /embed and paste this.",
    iframe: "Switch your editor to HTML mode, and paste this where the figure goes.",
    script: "Readers can play the figure, and your captions take your site's styles.",
    page: "One file that plays in any browser, even offline.",
  },
  make: {
    gif: "Make a GIF",
    png: "Save this step",
    strip: "Save side by side",
    zip: "Save a ZIP",
    scriptFile: "Download blockframe.js",
    pageFile: "Save the HTML file",
    caseFile: "Download the case",
  },

  link: "Link to this step",
  embedAddress: "The player's address",
  iframeTag: "HTML",
  scriptTag: "Once, in the post or in your blog's theme",
  playerTag: "Then this, where the figure goes",
  noServer: "To depend on no other site, upload the script to your own and point the first tag at it.",
  stepsMarkdown: "Markdown",
  imageMarkdown: "Markdown: after you upload an image, put its address in place of its file name",
  altText: "Alt text, for readers who cannot see it",
  imageLink: "A link to put under it, where readers can play it",
  tooLarge: "This case is too large for a link or an iframe. Send it as a text file, which the site opens.",
  tooManyWords:
    "Your sentences make the address too long. Shorten them, or choose an image, the script or the HTML file.",
  site: "This site's public address",
  localSite:
    "⚠ Readers cannot open a localhost or private address. For links to work, enter where the site is published.",
  badSite: "⚠ This is not an http or https address, so the address of this page is used.",

  preview: "Preview",
  previewStep: "Step in the preview",
  /** @type {(alt: string) => string} */
  proof: (alt) => `How the image will look. ${alt}`,
  options: {
    start: "From step",
    end: "To step",
    bare: "Picture only",
    autoplay: "Autoplay",
    loop: "Loop",
    quiz: "Predict",
    method: "Code",
    lang: "Language",
    theme: "Theme",
  },
  noMethod: "None",
  languages: { en: "English", ko: "한국어" },
  themes: { "": "Automatic", light: "Light", dark: "Dark" },
  picks: "Steps in the image",
  addStep: "Add the preview's step",
  /** @type {(step: string) => string} */
  leaveOut: (step) => `Leave out ${step}`,

  editor: {
    title: "Add your own words and marks",
    howToMark: {
      blocks: "Click or tap a cell in the preview to mark it, then give it a label.",
      frame: "Click or tap a pillar, a beam or an empty place in the preview to mark it, then give it a label.",
    },
    /** @type {(most: number) => string} */
    full: (most) => `A step takes up to ${most} marks. Remove one to add another.`,
    bringBack: "Bring back the words of my last figure",
    label: "Label",
    /** @type {(place: string) => string} */
    labelOf: (place) => `Label of ${place}`,
    /** @type {(place: string) => string} */
    remove: (place) => `Remove the mark at ${place}`,
    everyStep: "Every step",
    /** @type {(step: number) => string} */
    sentenceOf: (step) => `Sentence for step ${grouped(step)}`,
    restore: "Drop my sentence",
    undrop: "Put my sentence back",
    /** @type {(most: number) => string} */
    atLimit: (most) => `A sentence takes up to ${most} characters. Anything past that is left out.`,
    quizWaits: "The preview shows the quiz again when you close this section.",
    otherwise: "One sentence for all other steps (optional)",
    written: "You have edited",
    /** @type {(step: number) => string} */
    step: (step) => `Step ${grouped(step)}`,
  },

  progress: "Progress",
  cancel: "Cancel",
  working: "Working…",
  cancelled: "Cancelled.",
  failed: "That could not be made. Check the connection and reload, or choose fewer steps.",
  /** @type {(count: number) => string} */
  drawing: (count) => `Drawing ${count} pictures…`,
  /** @type {(count: number) => string} */
  compressing: (count) => `Compressing ${count} pictures…`,
  /** @type {(name: string, bytes: number) => string} */
  saved: (name, bytes) => `Saved ${name} (${size(bytes)}).`,
  /** @type {(shown: number, total: number, limit: string) => string} */
  thinned: (shown, total, limit) =>
    `It shows ${grouped(shown)} of the ${grouped(total)} pictures, ${limit}. Choose fewer steps to keep them all.`,
  limits: {
    frames: "to stay under 500 frames",
    bytes: "to stay under 5 MB",
    pixels: "as more of this size would take too much memory",
    images: "the most that this format takes",
  },
};

/** @type {typeof en} */
const ko = {
  title: "공유",
  close: "닫기",
  copy: "복사",
  copied: "복사됨",
  copyByHand: "직접 복사하세요",

  question: "이 그림을 어디에 쓰시나요?",
  destinations: {
    velog: "velog",
    tistory: "티스토리",
    naver: "네이버",
    notion: "노션",
    github: "GitHub",
    site: "내 사이트",
    friend: "친구에게",
  },
  otherOutputs: "다른 형식",
  outputs: {
    gif: "GIF",
    png: "한 단계만",
    strip: "여러 단계 나란히",
    zip: "단계마다 한 장씩",
    text: "마크다운 설명",
    link: "링크",
    address: "임베드 주소",
    iframe: "iframe",
    script: "스크립트와 태그",
    page: "HTML 파일",
  },
  howTo: {
    gif: "고른 구간이 반복 재생됩니다. 보통 사진처럼 올리면 됩니다.",
    png: "미리 보기에 나온 단계를 PNG로 저장합니다.",
    strip: "최대 12단계를 아래 순서대로 PNG 한 장에 담습니다.",
    zip: "단계별 PNG와 대체 텍스트가 든 마크다운을 ZIP으로 묶습니다.",
    text: "케이스와 단계별 설명을 그림 없이 글로만 적습니다.",
    link: "미리 보기에 나온 장면 그대로 이 사이트가 열립니다.",
    address: "노션에서 /embed를 입력하고 이 주소를 붙여 넣으세요.",
    iframe: "편집기를 HTML 모드로 바꾸고, 그림이 들어갈 자리에 붙여 넣으세요.",
    script: "독자가 직접 재생할 수 있고, 내가 쓴 설명에는 내 사이트의 스타일이 적용됩니다.",
    page: "파일 하나만 있으면 인터넷 없이도 브라우저에서 재생됩니다.",
  },
  make: {
    gif: "GIF 만들기",
    png: "이 단계 저장",
    strip: "나란히 저장",
    zip: "ZIP으로 저장",
    scriptFile: "blockframe.js 내려받기",
    pageFile: "HTML 파일 저장",
    caseFile: "케이스 내려받기",
  },

  link: "이 단계로 가는 링크",
  embedAddress: "플레이어 주소",
  iframeTag: "HTML",
  scriptTag: "글이나 블로그 스킨에 한 번만",
  playerTag: "그림이 들어갈 자리에",
  noServer: "다른 사이트에 기대고 싶지 않다면, 스크립트를 내 사이트에 올리고 첫 번째 태그의 주소를 바꾸세요.",
  stepsMarkdown: "마크다운",
  imageMarkdown: "마크다운: 이미지를 올린 뒤 파일 이름을 그 주소로 바꾸세요",
  altText: "그림을 볼 수 없는 독자를 위한 대체 텍스트",
  imageLink: "그림 아래에 달 링크(직접 재생해 볼 수 있습니다)",
  tooLarge: "링크나 iframe에 담기에는 너무 큰 케이스입니다. 텍스트 파일로 보내면 사이트에서 열 수 있습니다.",
  tooManyWords:
    "직접 쓴 설명이 길어서 주소에 다 담을 수 없습니다. 설명을 줄이거나 이미지, 스크립트, HTML 파일을 고르세요.",
  site: "이 사이트의 공개 주소",
  localSite: "⚠ localhost나 내부망 주소는 독자가 열 수 없습니다. 링크를 쓰려면 사이트를 배포한 주소를 입력하세요.",
  badSite: "⚠ http나 https 주소가 아니어서 지금 페이지의 주소를 대신 씁니다.",

  preview: "미리 보기",
  previewStep: "미리 볼 단계",
  proof: (alt) => `저장될 이미지. ${alt}`,
  options: {
    start: "시작 단계",
    end: "끝 단계",
    bare: "그림만",
    autoplay: "자동 재생",
    loop: "반복",
    quiz: "맞혀 보기",
    method: "코드",
    lang: "언어",
    theme: "테마",
  },
  noMethod: "없음",
  languages: en.languages,
  themes: { "": "자동", light: "밝게", dark: "어둡게" },
  picks: "이미지에 담을 단계",
  addStep: "미리 보기의 단계 추가",
  leaveOut: (step) => `${step} 빼기`,

  editor: {
    title: "내 설명과 표시 넣기",
    howToMark: {
      blocks: "미리 보기에서 칸을 누르면 표시가 생기고, 이름도 붙일 수 있습니다.",
      frame: "미리 보기에서 기둥이나 보, 빈자리를 누르면 표시가 생기고, 이름도 붙일 수 있습니다.",
    },
    full: (most) => `표시는 한 단계에 ${most}개까지입니다. 더 넣으려면 하나를 지우세요.`,
    bringBack: "지난 그림에 쓴 설명 가져오기",
    label: "이름",
    labelOf: (place) => `${place}의 이름`,
    remove: (place) => `${place}의 표시 지우기`,
    everyStep: "모든 단계",
    sentenceOf: (step) => `${grouped(step)}단계 설명`,
    restore: "원래 설명으로",
    undrop: "내 설명 되살리기",
    atLimit: (most) => `설명은 ${most}자까지입니다. 넘는 부분은 들어가지 않습니다.`,
    quizWaits: "맞혀 보기는 이 항목을 접으면 미리 보기에 다시 나옵니다.",
    otherwise: "나머지 모든 단계에 쓸 설명(선택)",
    written: "고친 단계",
    step: (step) => `${grouped(step)}단계`,
  },

  progress: "진행률",
  cancel: "취소",
  working: "만드는 중…",
  cancelled: "취소했습니다.",
  failed: "만들지 못했습니다. 연결을 확인하고 새로 고침하거나 구간을 줄여 보세요.",
  drawing: (count) => `그림 ${count}장을 그리는 중…`,
  compressing: (count) => `그림 ${count}장을 압축하는 중…`,
  saved: (name, bytes) => `${name} 파일을 저장했습니다(${size(bytes)}).`,
  thinned: (shown, total, limit) =>
    `${limit} 장면 ${grouped(total)}개 중 ${grouped(shown)}개만 담았습니다. 모두 담으려면 구간을 줄이세요.`,
  limits: {
    frames: "500프레임을 넘지 않도록",
    bytes: "5 MB를 넘지 않도록",
    pixels: "이 크기로 더 담으면 메모리가 모자랄 수 있어서",
    images: "이 형식에는 다 담을 수 없어서",
  },
};

export const WORDS = { en, ko };
