#include "logic/forcing/mesh.h"

#include <string.h>

static void add_vertex(sdk_mesh *mesh, int index, int cell, int digit) {
    const sdk_cell *member = &mesh->geometry->cells[cell];
    sdk_vertex *vertex = &mesh->vertices[index];
    uint32_t *tallies = mesh->tallies;
    uint16_t *members = mesh->members;
    int side = mesh->side, first = mesh->geometry->cell_count + digit - 1;
    int count = member->house_count, group = cell;
    for (int i = 0;; group = first + member->houses[i++] * side) {
        vertex->groups[i] = (uint16_t)group;
        members[group * side + (int)(tallies[group] / SDK_TALLY_UNIT)] = (uint16_t)index;
        tallies[group] += SDK_TALLY_UNIT + (uint32_t)index;
        if (i == count)
            break;
    }
    vertex->group_count = (uint8_t)(count + 1);
    vertex->digit = (uint8_t)digit;
}

bool sdk_mesh_build(sdk_mesh *mesh, const sdk_board *board, sdk_arena *arena) {
    const sudoku_geometry *geometry = board->geometry;
    size_t side = (size_t)geometry->side;
    size_t groups = (size_t)geometry->cell_count + (size_t)geometry->house_count * side;
    *mesh = (sdk_mesh){.geometry = geometry, .side = geometry->side, .group_count = (int)groups};
    mesh->vertices = sdk_arena_take(arena, (size_t)board->empty_count * side, sizeof(sdk_vertex));
    mesh->tallies = sdk_arena_take_zeroed(arena, groups, sizeof *mesh->tallies);
    mesh->members = sdk_arena_take(arena, groups * side, sizeof *mesh->members);
    if (!mesh->vertices || !mesh->tallies || !mesh->members)
        return false;
    int count = 0;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        uint32_t digits = board->candidates[cell];
        if (!sdk_several(digits))
            continue;
        for (; digits; digits &= digits - 1)
            add_vertex(mesh, count++, cell, sdk_lowest_digit(digits));
    }
    mesh->vertex_count = count;
    return true;
}

size_t sdk_mesh_pairs(const sdk_mesh *mesh) {
    size_t total = 0;
    for (int group = 0; group < mesh->group_count; group++)
        total += (size_t)(sdk_group_size(mesh, group) * sdk_group_size(mesh, group));
    return total;
}

bool sdk_mesh_link(sdk_mesh *mesh, bool one_digit, sdk_arena *arena) {
    size_t count = (size_t)mesh->vertex_count;
    uint16_t *listed_for = sdk_arena_take(arena, count, sizeof *listed_for);
    uint16_t *rivals = sdk_arena_take(arena, sdk_mesh_pairs(mesh), sizeof *rivals);
    uint32_t *first = sdk_arena_take(arena, count + 1, sizeof *first), length = 0;
    if (!listed_for || !rivals || !first)
        return false;
    memset(listed_for, 0xFF, count * sizeof *listed_for);
    for (int index = 0; index < mesh->vertex_count; index++) {
        const sdk_vertex *vertex = &mesh->vertices[index];
        first[index] = length;
        listed_for[index] = (uint16_t)index;
        for (int i = one_digit; i < vertex->group_count; i++) {
            const uint16_t *member = sdk_group_members(mesh, vertex->groups[i]);
            for (int left = sdk_group_size(mesh, vertex->groups[i]); left; left--) {
                uint16_t rival = *member++;
                rivals[length] = rival;
                length += listed_for[rival] != index;
                listed_for[rival] = (uint16_t)index;
            }
        }
    }
    first[count] = length;
    mesh->first_group = one_digit;
    mesh->first_rival = first;
    mesh->rivals = rivals;
    return true;
}
