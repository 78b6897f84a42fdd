// What the Play screen says.

import { translator } from "../frame/language.js";

export const t = translator({
  game: ["Game", "玩法", "게임"],
  level: ["Level", "难度", "난이도"],
  anyLevel: ["Any level", "不限难度", "모든 난이도"],
  time: ["Time", "用时", "시간"],
  hint: ["Hint", "提示", "힌트"],
  declare: ["Declare", "报数", "제출"],
  giveUp: ["Give up", "放弃", "포기"],
  next: ["Next hand", "下一题", "다음 문제"],
  deal: ["New", "换一题", "새 문제"],
  daily: ["Daily", "每日一题", "오늘의 문제"],
  share: ["Share", "分享", "공유"],
  dailyOf: ["Daily, {date}", "每日一题 {date}", "오늘의 문제 {date}"],
  shared: ["Not recorded", "不计成绩", "기록 제외"],
  replay: ["Replay", "重玩", "다시 풀기"],
  houseRules: ["House rules", "自定规则", "나만의 규칙"],
  points: [
    "An exact hit scores 10. Declare a number within 5 for 7, or within 10 for 5.",
    "正好算出得 10 分；报数相差 5 以内得 7 分，10 以内得 5 分。",
    "정확히 맞히면 10점, 제출한 수의 차이가 5 이내면 7점, 10 이내면 5점입니다.",
  ],
  keys: [
    "With a card chosen, the keys + − * / pick an operator, and Backspace undoes.",
    "选好牌后，可按键盘上的 + − * / 选运算符号，按退格键撤销。",
    "카드를 고른 뒤 + − * / 키로 연산을 고르고, Backspace 키로 되돌릴 수 있습니다.",
  ],
  streakRule: [
    "Leaving a hand unfinished for a new one ends your streak.",
    "没做完就换题，连胜会中断。",
    "풀던 문제를 두고 새 문제를 받으면 연속 기록이 끊깁니다.",
  ],

  hintOf: ["Hint {n} of {of}: {hint}", "提示 {n}/{of}：{hint}", "힌트 {n}/{of}: {hint}"],
  noHint: ["No hint could be found in time.", "未能及时找到提示。", "시간 안에 힌트를 찾지 못했습니다."],
  deadEnd: ["This is a dead end. Undo a step.", "这样算不出来，请撤销一步。", "이대로는 만들 수 없습니다. 한 단계 되돌리세요."],
  chooseClosest: ["Choose your closest number, then declare it.", "请先选出最接近的数，再报数。", "가장 가까운 수를 고른 뒤 제출하세요."],
  close: [
    "{value} is {distance} away. Declare it for {points} points, or try for more.",
    "{value} 与目标相差 {distance}。现在报数可得 {points} 分，也可以再试试。",
    "{value}, 목표와 {distance} 차이입니다. 제출해서 {points}점을 받거나 더 도전하세요.",
  ],
  declared: [
    "{value} is {distance} away: {points} points.",
    "{value} 与目标相差 {distance}，得 {points} 分。",
    "{value}, 목표와 {distance} 차이로 {points}점입니다.",
  ],
  solvedIn: ["Solved in {time}!", "算出来了，用时 {time}！", "{time} 만에 풀었습니다!"],
  solvedBest: ["Solved in {time}, your best yet!", "算出来了，用时 {time}，刷新纪录！", "{time} 만에 풀었습니다. 최고 기록입니다!"],
  exact: ["An exact hit: 10 points.", "正好算出，得 10 分。", "정확히 맞혀 10점입니다."],
  givenUp: ["You gave this hand up.", "已放弃本题。", "이 문제를 포기했습니다."],
  oneWay: ["One solution: {sum}", "一种解法：{sum}", "풀이 예: {sum}"],
  noSolution: ["This hand has no solution.", "这道题无解。", "이 문제는 답이 없습니다."],
  noneInTime: ["No solution was found in time.", "未能及时找到解法。", "시간 안에 풀이를 찾지 못했습니다."],
  allFound: ["{n|# distinct solution|# distinct solutions}", "共 {n} 种不同解法", "서로 다른 풀이 {n}가지"],
  easiestFound: [
    "{n} distinct solutions: the easiest {shown}",
    "共 {n} 种不同解法，以下是最简单的 {shown} 种",
    "서로 다른 풀이 {n}가지 중 가장 쉬운 {shown}가지",
  ],
  someFound: [
    "At least {n|# distinct solution|# distinct solutions}: {shown} shown",
    "至少有 {n} 种不同解法，以下是其中 {shown} 种",
    "서로 다른 풀이 {n}가지 이상 중 {shown}가지",
  ],

  streak: ["Streak", "连胜", "연속 성공"],
  bestStreak: ["Best streak", "最长连胜", "최고 연속"],
  bestTime: ["Best time", "最快用时", "최단 시간"],
  dailyStreak: ["Daily streak", "连续天数", "연속 일수"],
  streakEnded: [
    "You skipped a hand, which ends your streak of {n}. Here is a new one.",
    "你跳过了一题，{n} 连胜中断了。这是新的一题。",
    "문제를 건너뛰어 {n}연속 기록이 끊겼습니다. 새 문제입니다.",
  ],
  backAgain: ["Tap a card to go on with the hand that you left.", "这是你还没做完的题，点一张牌继续。", "풀던 문제입니다. 카드를 눌러 이어서 푸세요."],

  badLink: [
    "That link does not work. {why} Here is another hand.",
    "这个链接无效。{why}已为你换了一题。",
    "열 수 없는 링크입니다. {why} 다른 문제를 준비했습니다.",
  ],
  notHere: ["The hand has not come. Reload to try again.", "题目还没有载入，请刷新页面重试。", "문제를 받지 못했습니다. 새로고침해 보세요."],
  linkLabel: ["Link to this puzzle", "本题的链接", "이 문제의 링크"],
  copied: ["The link is copied. Send it to a friend.", "链接已复制，发给朋友吧。", "링크를 복사했습니다. 친구에게 보내 보세요."],
  copyIt: ["Copy the link below, and send it to a friend.", "请复制下面的链接，发给朋友。", "아래 링크를 복사해 친구에게 보내 보세요."],
  localLink: [
    "The link below works only on this computer. Tell a friend the cards instead.",
    "下面的链接只能在这台电脑上打开，请直接把牌告诉朋友。",
    "아래 링크는 이 컴퓨터에서만 열립니다. 친구에게는 카드를 직접 알려 주세요.",
  ],

  moreGames: ["More games, and your own hand", "更多玩法与自己出题", "다른 게임과 직접 문제 내기"],
  deck: ["Deck", "牌组", "카드 뭉치"],
  usualDeck: ["The game’s own", "原玩法的牌", "기본 카드"],
  negativeDeck: ["With negatives", "含负数", "음수 포함"],
  fractionDeck: ["With fractions", "含分数", "분수 포함"],
  ownCards: ["Or your own cards", "或自己输入牌", "또는 카드 직접 입력"],
  ownTarget: ["Target (optional)", "目标数（选填）", "목표 수(선택)"],
  playThese: ["Play this way", "按此开始", "이대로 시작"],
});
