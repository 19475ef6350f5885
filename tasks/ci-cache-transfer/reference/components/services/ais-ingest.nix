{
  description = "Receives ships' positions. It talks to PostgreSQL.";
  language = "cpp";
  dependsOn = [
    "nmea"
    "geodesy"
  ];
  libraries = [ "eigen" ];

  suites.integration = {
    inputs = [ "postgres-16" ];
  };

  suites.vm = {
    peers = [ "manifests" ];
    inputs = [ "postgres-16" ];
    sources = [ "fixtures" ];
  };
}
