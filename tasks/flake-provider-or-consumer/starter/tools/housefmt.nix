# housefmt <TEXT prints the text tidied, and fails if it has a banned phrase.
{
  writeProgram,
  textkit,
  rules ? ../rules/banned,
}:
writeProgram "housefmt" ''
  text=$(${textkit}/bin/textkit)
  echo "$text"
  ! grep -iFf ${rules} <<<"$text" >&2
''
