{ mkPackage, site }:
mkPackage {
  pname = "skeleton";
  version = "3.1";

  prePatch = ''
    cp gitconfig.sample skel/.gitconfig
  '';
  installPhase = ''
    mkdir -p $out/etc/skel
    cp -r skel/. $out/etc/skel
    echo "email = help@${site.domain}" >> $out/etc/skel/.gitconfig
  '';
  keepEmpty = true;
}
