# A user's project, for build_systems.exp.
project('app', 'c')

test('app', executable('app', 'app.c', dependencies: dependency('libaes')))
