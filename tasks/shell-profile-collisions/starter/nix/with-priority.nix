priority: package:
package
// {
  meta = package.meta or { } // {
    inherit priority;
  };
}
