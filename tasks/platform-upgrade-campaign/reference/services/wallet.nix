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
    profiles.objectives
  ];

  owner = "payments";
  ports.grpc = plat.port 140;
  database.enable = true;
  jvm.properties."wallet.limit" = toString (500 * site.scale);
  objectives = {
    errorsPerMillion = if plat.production then 250 else 1000;
    failures = [
      500
      503
    ];
  };
}
