cmake_minimum_required(VERSION 3.20)
project(example LANGUAGES CXX)

if(DAMKA_URL)
    include(FetchContent)
    FetchContent_Declare(damka GIT_REPOSITORY ${DAMKA_URL} GIT_TAG ${DAMKA_COMMIT})
    FetchContent_MakeAvailable(damka)
else()
    find_package(damka REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE damka::notation)
