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
    errors = 250;
    slack = 4;
    failures = [
      500
      503
    ];
  };
}
