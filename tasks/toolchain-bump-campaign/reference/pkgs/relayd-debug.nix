{ relayd }:
relayd.variant {
  pname = "relayd-debug";
  preBuild = ''
    sed -i '/%if VERBOSE/i echo chat""ty' relayd.in
  '';
  postConfigure = "runHook preBuild";
  postFixup = ''
    wrapProgram $out/bin/relayd --add-flags debug
    sed -i "s/'debug'/\"debug \$1\"/" $out/bin/relayd
  '';
}
