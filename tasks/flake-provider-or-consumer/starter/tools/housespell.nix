# housespell [WORDS]... <TEXT prints the words that it does not know, and fails if there are any.
{
  writeProgram,
  housefmt,
  scanner,
  words,
}:
writeProgram "housespell" ''
  ! ${housefmt}/bin/housefmt 2>/dev/null | ${scanner}/bin/scanner | grep -vixFf <(cat ${words} "$@")
''
