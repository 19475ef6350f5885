{
  numpy = {
    fromSource = true;
    buildInputs = [ "gfortran" ];
  };
  scipy = {
    buildInputs = [
      "gfortran"
      "boost"
    ];
    without = [ "tests" ];
  };
  pandas = {
    extras = [ "performance" ];
    adds = [ "tzdata" ];
  };
  pyarrow = {
    buildInputs = [
      "cmake"
      "boost"
    ];
  };
  polars = {
    buildInputs = [ "rust" ];
  };
  duckdb = {
    buildInputs = [ "cmake" ];
  };
  h5py = {
    fromSource = true;
  };
  netcdf4 = {
    fromSource = true;
  };
  shapely = {
    fromSource = true;
  };
  rasterio = {
    extras = [ "s3" ];
  };
  pyproj = {
    wrapWith = [ "proj-grids" ];
  };
  dask = {
    extras = [ "distributed" ];
  };
  pyspark = {
    wrapWith = [ "jdk" ];
  };
  matplotlib = {
    wrapWith = [
      "fonts-all"
      "tk"
    ];
    without = [ "tests" ];
  };
}
