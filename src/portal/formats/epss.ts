export interface ScoreList {
  date: string;
}
