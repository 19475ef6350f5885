{
  description = "Reads ice charts. It talks to a mail server.";
  language = "python";
  dependsOn = [ "sextant" ];
  libraries = [
    "netcdf"
    "opencv"
  ];
  tools = [ "protoc" ];
  vendored = [
    "wheels-core"
    "wheels-plots"
    "wheels-web"
  ];
  runtime = [ "gdb" ];
  extraSources = [ "proto" ];
  checkInputs = [
    "postgis"
    "redis"
  ];

  suites.integration = {
    inputs = [
      "mailpit"
      "nginx"
      "redis"
    ];
  };
}
