/** A script that looks right, and is not. */

export const DEMONSTRATION = {
  puzzle: "2020/1",
  part: /** @type {const} */ (2),
  input: "1\n9\n1009\n1010\n2000\n",
  source: `entries = sorted(int(line) for line in open("day01.txt"))
present = set(entries)

# Close in from both ends, and look up the third entry that each pair needs.
low, high = 0, len(entries) - 1
while low < high - 1:
    third = 2020 - entries[low] - entries[high]
    if entries[low] < third < entries[high] and third in present:
        print("Part 2:", entries[low] * third * entries[high])
        break
    if third < entries[low + 1]:
        high -= 1  # even the smallest third entry is too much
    else:
        low += 1
`,
};
