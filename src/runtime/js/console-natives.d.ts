// What runtime/console/console.c offers to the libraries.

/** What goes before the next print. */
interface Margin {
  /** Of console.group; it starts every line. */
  indent: string;
  /** What was written since the last line break. */
  unfinished: string;
  /** Made-up text that decides no verdict, or ''. */
  machineText: string;
}

interface Native {
  /** console.log */
  print(...values: unknown[]): void;
  /** These print their three parts, of which the middle one decides no verdict. */
  printWithObject(before: string, object: string, after: string): void;
  printWithMachineText(before: string, text: string, after: string): void;
  /** util.format */
  format(...values: unknown[]): string;
  inspect(
    value: unknown, depth: number, lineLength: number, mostItems: number, compact: number,
    showHidden: boolean,
  ): string;
  /** The columns that the text takes in a terminal. */
  width(text: string): number;
  setMargin(margin: Margin): void;
}
