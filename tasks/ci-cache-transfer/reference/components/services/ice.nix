{
  description = "Reads ice charts. It talks to a mail server.";
  language = "python";
  dependsOn = [ "sextant" ];
  libraries = [ "opencv" ];
  tools = [ "protoc" ];
  vendored = [
    "wheels-core"
    "wheels-plots"
    "wheels-web"
  ];
  extraSources = [ "proto" ];

  suites.integration = {
    inputs = [ "mailpit" ];
  };
}
