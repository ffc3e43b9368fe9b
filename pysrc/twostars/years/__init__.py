"""One folder for each puzzle, found by its name: y2020/day23_crab_cups is 2020/23."""
