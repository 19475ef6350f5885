{
  mkLegacy,
  homedir,
  multicall,
  tagline,
  helpers-misc,
}:
mkLegacy {
  pname = "toolbox";
  version = "3.0";

  installPhase = ''
    for tool in ${multicall}/bin/first ${helpers-misc}/bin/* ${tagline}/bin/tagline; do ln -s $tool $out/bin; done
    ln -s ${homedir}/bin/homedirs $out/bin
  '';
}
