{ writeTextFile }:
writeTextFile {
  name = "dictionary-en";
  destination = "/share/dict/words";
  text = ''
    hello
    world
  '';
}
