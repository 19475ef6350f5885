{
  makeWrapper,
  plugins,
  relayd-unwrapped,
  symlinkJoin,
}:
symlinkJoin {
  name = "relayd-with-plugins";
  paths = plugins;
  nativeBuildInputs = [ makeWrapper ];
  # These are dev outputs by now, which getBin would leave as they are.
  tools = map (input: input.bin or input.out or input) relayd-unwrapped.buildInputs;
  postBuild = ''
    path=
    for tool in $tools; do addToSearchPath path $tool/bin; done
    makeWrapper ${relayd-unwrapped}/bin/relayd $out/bin/relayd \
      --set RELAYD_PLUGINS $out/lib/relayd \
      --prefix PATH : $path
  '';
}
