{
  description = "Trims a loaded ship. It talks to a mail server and PostgreSQL.";
  language = "cpp";
  dependsOn = [ "hydro" ];
  libraries = [ "proj" ];

  suites.integration = {
    peers = [ "exports" ];
    inputs = [
      "mailpit"
      "postgres-16"
    ];
  };
}
