{
  imports = [
    ./risk-rules.nix
    ../common/mesh.nix
  ];

  owner = "payments";
  env.SHADOW = "on";
}
