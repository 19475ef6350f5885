{ relayd }:
relayd.variant {
  pname = "relayd-debug";
  preBuild = ''
    sed -i '1a %define VERBOSE 1' relayd.in
  '';
  postFixup = ''
    wrapProgram $out/bin/relayd --add-flags '"debug $1"'
  '';
}
