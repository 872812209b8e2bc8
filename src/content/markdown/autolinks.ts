// A renderer that makes links of bare addresses reads on to the next space, whatever lies between. In
// `http://a.b/\<img src=x>` it takes the backslash, and the tag is live. So where an address runs
// into syntax, it is written as `http\://` or `www\.`, which is no address.

import { Unit, type UnitBuffer } from '../unit-buffer.js';
import { isWordy } from './characters.js';

const LOWER_CASE_BIT = 0x20;
const LOWER_W = 0x77;

export class Autolinks {
  /** Where the block needs a backslash, in order. */
  readonly places: number[] = [];
  private readonly out: UnitBuffer;
  private checkedEnd = 0;

  constructor(out: UnitBuffer) {
    this.out = out;
  }

  /** Syntax comes next. */
  defuseLastWord(): void {
    const { units, length } = this.out;
    let at = length;
    while (at > this.checkedEnd && units[at - 1] !== Unit.Space) at--;
    for (; at < length; at++) {
      if (units[at] === Unit.Slash && this.followsScheme(at)) this.places.push(at - 2);
      else if (units[at] === Unit.Dot && this.followsWww(at)) this.places.push(at);
    }
    this.checkedEnd = length;
  }

  /** What has been written is not running text. */
  passOver(): void {
    this.checkedEnd = this.out.length;
  }

  private followsScheme(at: number): boolean {
    const { units } = this.out;
    return (
      units[at - 1] === Unit.Slash &&
      units[at - 2] === Unit.Colon &&
      isWordy(units[at - 3] ?? Unit.None)
    );
  }

  private followsWww(at: number): boolean {
    const { units } = this.out;
    for (let back = 1; back <= 'www'.length; back++)
      if ((units[at - back] | LOWER_CASE_BIT) !== LOWER_W) return false;
    return true;
  }
}
