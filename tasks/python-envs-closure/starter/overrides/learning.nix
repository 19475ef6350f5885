{
  torch = {
    without = [ "tests" ];
    adds = [ "numpy" ];
  };
  transformers = {
    extras = [ "audio" ];
  };
  scikit-learn = {
    buildInputs = [ "gfortran" ];
  };
  xgboost = {
    buildInputs = [
      "cmake"
      "nccl"
    ];
  };
  lightgbm = {
    fromSource = true;
    buildInputs = [
      "cmake"
      "boost"
    ];
  };
  llvmlite = {
    buildInputs = [ "clang" ];
  };
  tokenizers = {
    buildInputs = [ "rust" ];
  };
  spacy = {
    adds = [ "setuptools" ];
  };
  mlflow = {
    wrapWith = [ "git-full" ];
  };
}
