{
  description = "Trims a loaded ship. It talks to a mail server and PostgreSQL.";
  language = "cpp";
  dependsOn = [ "hydro" ];
  libraries = [ "proj" ];
  tools = [
    "swig"
    "thrift"
  ];
  extraSources = [ "config" ];
  checkInputs = [
    "ais-replay"
    "postgis"
  ];

  suites.integration = {
    peers = [
      "exports"
      "rates"
    ];
    inputs = [
      "mailpit"
      "postgres-16"
    ];
  };
}
