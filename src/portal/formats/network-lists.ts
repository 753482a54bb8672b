export interface NetworkList {
  name: string;
}
