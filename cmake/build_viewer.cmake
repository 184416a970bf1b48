# Builds the folder WEB into BUILT with NPM. All build folders share its packages, so they are no output of any one.
cmake_minimum_required(VERSION 3.25)
if(${WEB}/package-lock.json IS_NEWER_THAN ${WEB}/node_modules/.package-lock.json)
  execute_process(COMMAND ${NPM} ci WORKING_DIRECTORY ${WEB} COMMAND_ERROR_IS_FATAL ANY)
endif()
execute_process(COMMAND ${NPM} run --silent build -- --outDir ${BUILT} --emptyOutDir --logLevel warn
                WORKING_DIRECTORY ${WEB} COMMAND_ERROR_IS_FATAL ANY)
