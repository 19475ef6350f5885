final: {
  gitFull = final.git;
  libssl = final.openssl;
  lua54Packages = final.luaPackages;
  python2 = throw "python2 has been removed";
}
