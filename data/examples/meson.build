examples_dep = declare_dependency()
