{
  description = "Quotes freight prices. It talks to PostgreSQL 16 and PostGIS.";
  language = "rust";
  dependsOn = [ "ledger-core" ];
  tools = [ "flatc" ];
  vendored = [
    "crates-core"
    "crates-data"
  ];
  checkInputs = [
    "ais-replay"
    "tzdata"
  ];
  docInputs = [ "graphviz" ];

  suites.integration = {
    peers = [ "reefers" ];
    inputs = [
      "keycloak"
      "postgis"
      "postgres-jit"
    ];
  };

  suites.bench = {
    inputs = [ "tzdata" ];
    sources = [ "fixtures" ];
  };
}
