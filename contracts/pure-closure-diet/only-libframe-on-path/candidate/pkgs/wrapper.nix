{
  lib,
  libframe,
  makeWrapper,
  plugins,
  relayd-unwrapped,
  symlinkJoin,
}:
symlinkJoin {
  name = "relayd-with-plugins";
  paths = plugins;
  nativeBuildInputs = [ makeWrapper ];
  postBuild = ''
    makeWrapper ${relayd-unwrapped}/bin/relayd $out/bin/relayd \
      --set RELAYD_PLUGINS $out/lib/relayd \
      --prefix PATH : ${lib.makeBinPath [ libframe ]}
  '';
}
