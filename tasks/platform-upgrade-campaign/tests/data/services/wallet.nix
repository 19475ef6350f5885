{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    profiles.jvm
    ../common/mesh.nix
  ];

  owner = "payments";
  ports.grpc = plat.port 140;
  database.enable = true;
  jvm.properties."wallet.limit" = toString (500 * site.scale);
}
