{
  mkPackage,
  multicall,
  greet-formal,
  skeleton-admin,
}:
mkPackage {
  pname = "onboarding";
  version = "1.0";

  nativeBuildInputs = [ greet-formal ];
  installPhase = ''
    mkdir -p $out/share
    cp -r ${skeleton-admin}/etc/skel/. $out/share
    greet-formal colleague > $out/share/welcome
    ${multicall}/bin/first day | tr ' ' '\n' > $out/share/plan || true
  '';
  keepEmpty = true;
}
