# Prints how many tests passed and failed, from the output of doctest, node:test, Playwright or
# libFuzzer. `status` is the exit status, which has the last word. To run no test is to fail.

{ gsub(/\033\[[0-9;]*m/, "") }

/\[doctest\] test cases:/ { split($0, columns, "|"); passed += columns[2]; failed += columns[3] }
/^[^ ]+ pass [0-9]+$/ { passed += $3 }
/^[^ ]+ fail [0-9]+$/ { failed += $3 }
/^  [0-9]+ passed/ { passed += $1 }
/^  [0-9]+ failed/ { failed += $1 }
/Done [1-9][0-9]* runs/ { passed += 1 }

END {
  if (failed == 0 && (status != 0 || passed == 0)) failed = 1
  print passed + 0, failed + 0
}
