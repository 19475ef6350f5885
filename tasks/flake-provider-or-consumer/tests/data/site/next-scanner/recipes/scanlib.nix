{
  writeProgram,
  stemmer,
  locale,
}:
writeProgram "next-scanlib" "LC_ALL=${locale} ${stemmer}/bin/stemmer"
