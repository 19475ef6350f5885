{ libcolor }:
libcolor.variant {
  pname = "libcolor-extra";
  themes = [ "loud" ];
  postPatch = ''
    echo 'loud() {\n  echo "$1!"\n}' > loud.sh
  '';
}
