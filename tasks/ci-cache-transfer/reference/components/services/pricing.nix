{
  description = "Suggests spot rates. It talks to a mail server and PostgreSQL.";
  language = "python";
  dependsOn = [ "features" ];
  libraries = [ "netcdf" ];
  tools = [ "swig" ];
  vendored = [
    "wheels-core"
    "wheels-web"
  ];
  docInputs = [ "plantuml" ];

  suites.integration = {
    inputs = [
      "mailpit"
      "postgres-16"
    ];
    sources = [ "fixtures" ];
  };
}
