{
  description = "Quotes freight prices. It talks to PostgreSQL 16 and PostGIS.";
  language = "rust";
  dependsOn = [ "ledger-core" ];
  vendored = [
    "crates-core"
    "crates-data"
  ];
  checkInputs = [ "tzdata" ];
  docInputs = [ "graphviz" ];

  suites.integration = {
    inputs = [ "postgis" ];
  };

  suites.bench = {
    inputs = [ "tzdata" ];
  };
}
