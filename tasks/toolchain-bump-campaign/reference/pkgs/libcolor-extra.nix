{ libcolor }:
libcolor.variant {
  pname = "libcolor-extra";
  themes = [
    "plain"
    "bold"
    "loud"
  ];
  postPatch = ''
    echo -e 'loud() {\n  echo "$1!"\n}' > loud.sh
  '';
}
