{
  description = "Notices ships that enter an area. It talks to ClickHouse.";
  language = "rust";
  dependsOn = [ "wire" ];
  libraries = [
    "arrow"
    "proj"
  ];
  tools = [ "cmake" ];
  vendored = [
    "crates-core"
    "crates-data"
  ];
  extraSources = [ "config" ];
  checkInputs = [
    "charts-world"
    "postgres-15"
  ];

  suites.integration = {
    inputs = [
      "clickhouse"
      "postgis"
    ];
  };
}
