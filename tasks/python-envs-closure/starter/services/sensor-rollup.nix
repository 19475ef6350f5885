{
  description = "Averages sensor readings.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "dask[dataframe]>=1.1"
      "google-bigquery[pandas]>=2.0,<3.0"
      "opentelemetry[grpc]>=1.10,<1.11"
      "pandas>=3.8,<4.0"
      "plotly>=2.16"
      "psycopg>=5.8,<6.0"
    ];
  };

  groups = {
    test = [ "pytest>=1.3" ];
    dev = [ "ipython>=1.5,<2.2" ];
  };

  deploy = {
    python = "3.12";
    updated = "2024-Q3";
  };
}
