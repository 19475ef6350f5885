grep -q password netrc
