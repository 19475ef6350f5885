{ mkLegacy, site }:
mkLegacy {
  pname = "skeleton";
  version = "3.1";

  installPhase = ''
    mv gitconfig.sample skel/.gitconfig
    mkdir -p $out/etc/skel
    cp -r skel/* $out/etc/skel
    echo "email = help@${site.domain}" >> $out/etc/skel/.gitconfig
  '';
}
