// The steps of the Java round trip, and the remarks on its report.

/** @import { Sentence } from "../types.js" */

const en = {
  /** @type {Sentence} */
  "java-file": (cases) => `Copy this file. It holds your class and ${cases} cases with their answers.`,
  "java-save": "Download Solution.java",
  "java-run":
    "Paste it over your code in the judge's editor and press Run, not Submit. With a JDK, run “java Solution.java” instead.",
  "java-paste": "Paste what it prints here.",

  "bad-report": "That is not a whole report. Copy everything from “<<<blockframe” to “blockframe>>>”.",
  "old-report": "That report is from a file made by another version of this page. Make the file again.",
};

/** @type {typeof en} */
const ko = {
  "java-file": (cases) => `이 파일을 복사하세요. 내 클래스와 정답이 딸린 케이스 ${cases}개가 들어 있습니다.`,
  "java-save": "Solution.java 내려받기",
  "java-run":
    "채점 사이트의 편집기 내용을 이 파일로 바꾸고, 제출하지 말고 ‘코드 실행’을 누르세요. JDK가 있다면 “java Solution.java”로 실행해도 됩니다.",
  "java-paste": "출력된 내용을 여기에 붙여 넣으세요.",

  "bad-report": "보고서가 잘렸거나 바뀌었습니다. “<<<blockframe”부터 “blockframe>>>”까지 모두 복사하세요.",
  "old-report": "이 페이지의 다른 버전에서 만든 파일의 보고서입니다. 파일을 다시 만드세요.",
};

export const JAVA_WORDS = { en, ko };
