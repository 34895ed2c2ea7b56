# Prints how many tests passed and failed, from the output of doctest, node:test or Playwright.
# Any other command counts as one test. `status` is its exit status, which has the last word.

{ gsub(/\033\[[0-9;]*m/, "") }

/\[doctest\] test cases:/ { split($0, columns, "|"); passed += columns[2]; failed += columns[3] }
/^[^ ]+ pass [0-9]+$/ { passed += $3 }
/^[^ ]+ fail [0-9]+$/ { failed += $3 }
/^  [0-9]+ passed/ { passed += $1 }
/^  [0-9]+ failed/ { failed += $1 }

END {
  if (status != 0 && failed == 0) failed = 1
  if (passed + failed == 0) passed = 1
  print passed + 0, failed + 0
}
