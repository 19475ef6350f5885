{
  mkLegacy,
  multicall,
  greet-formal,
  skeleton-admin,
}:
mkLegacy {
  pname = "onboarding";
  version = "1.0";

  nativeBuildInputs = [ greet-formal ];
  buildInputs = [ multicall ];
  installPhase = ''
    mkdir -p $out/share
    cp -r ${skeleton-admin}/etc/skel/* $out/share
    greet-formal colleague > $out/share/welcome
    first day | tr ' ' '\n' > $out/share/plan || true
  '';
}
