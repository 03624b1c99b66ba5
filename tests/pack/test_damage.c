/* Packs that are damaged, cut or newer, and reads and allocations that fail. */
#include "content/encode.h"
#include "content/pack/decode.h"
#include "rig.h"

static void forget_errors(rig *test)
{
    pf_context_clear_error(test->watch.context);
    test->watch.errors = 0;
    test->watch.log[0] = '\0';
}

static void every_changed_byte_and_every_cut_is_refused(void **state)
{
    rig *test = *state;
    pf_context *context = test->watch.context;
    assert_true(write_plain(context, 1));
    for (size_t at = 0; at < test->size; at++) {
        test->bytes[at] ^= (uint8_t)(1 << at % 8);
        assert_false(pf_pack_check(context, "game.pack"));
        assert_one_error(test, PF_ERROR_FORMAT,
                         at < 8 ? "game.pack: not a Playfield pack" : "fails its checksum");
        test->bytes[at] ^= (uint8_t)(1 << at % 8);
    }
    assert_true(pf_pack_check(context, "game.pack"));
    while (test->size--) {
        assert_null(pf_map_load(context, "game.pack"));
        assert_one_error(test, PF_ERROR_FORMAT,
                         test->size ? "game.pack: the pack is cut short" : "the file is empty");
    }
}

static void a_newer_pack_is_refused(void **state)
{
    rig *test = *state;
    assert_true(write_plain(test->watch.context, 1));
    pfi_pack_header header;
    assert_true(pfi_header_read(test->bytes, &header));
    header.version++;
    pfi_header_write(&header, test->bytes);
    assert_null(pf_world_load(test->watch.context, "game.pack"));
    assert_one_error(test, PF_ERROR_FORMAT, "of version 2, and this Playfield reads up to 1");
}

static void fields_of_a_later_version_are_skipped(void **state)
{
    typedef struct later {
        int old, whole, count, last;
        double fraction;
        const char *string;
        const pf_property *list;
    } later;
    static const pfi_field fields[] = {
        PFI_RANGE(later, old, INT, 0, 9), PFI_RANGE(later, whole, INT, 0, 999),
        PFI_RANGE(later, fraction, DOUBLE, 0, 1), PFI_FIELD(later, string, STRING),
        PFI_LIST(later, list, VALUES, count, pfi_property_schema)};
    const pfi_schema newer = PFI_SCHEMA("later", later, fields);
    const pfi_schema older = {"later", sizeof(later), fields, 1};
    pf_context *context = ((rig *)*state)->watch.context;
    pfi_encoder encoder = {.context = context};
    pfi_encode_record(
        &encoder, &newer,
        &(later){7, 500, 2, 0, 0.5, "new", (pf_property[]){{.name = "a"}, {.number = 1}}});
    pfi_encode_unsigned(&encoder, 42);
    pfi_decoder decoder = {&(pfi_pack){.context = context}, encoder.bytes.items,
                           .end = encoder.bytes.items + encoder.bytes.count};
    later read = {0};
    assert_true(pfi_decode_record(&decoder, &older, &read));
    assert_true(read.old == 7 && !read.whole && pfi_decode_unsigned(&decoder) == 42);
    pfi_free(context, encoder.bytes.items);
}

/* Uses all of the pack as a game would, whatever fails. */
static void play(pf_context *context)
{
    const pf_map *map = pf_map_load(context, "game.pack");
    if (!map)
        return;
    pfi_map_expect(map, (pfi_box){0, 0, 1024, 1024});
    pfi_object_place place;
    pfi_map_locate_name(map, "3", 0, &place);
    pfi_sector_close(pfi_sector_open(map, (pf_point){0, 0}));
    pf_scene *scene = pf_scene_create(context, NULL);
    if (map->layer_count < 2 || map->layers[1]->object_count < 1000)
        pf_scene_add_map(scene, &(pf_scene_map_desc){.map = map});
    pf_view *view = pf_view_create(scene, &(pf_view_desc){.width = 48, .height = 32});
    pf_view_render(view);
    pf_view_destroy(view);
    pf_scene_destroy(scene);
    pf_map_release(map);
}

static pfi_piece piece_of_read(const rig *test, long read)
{
    uint32_t stored = (uint32_t)test->first_reads[read].size - PFI_CHECKSUM_SIZE;
    pfi_piece piece = {test->first_reads[read].offset, stored, stored};
    const uint8_t *bytes = test->bytes + piece.offset;
    while (pfi_piece_checksum(piece, bytes) != pfi_load_le(bytes + stored, PFI_CHECKSUM_SIZE))
        assert_true(++piece.plain <= PFI_CHUNK_SIZE);
    return piece;
}

static void set_and_reseal(rig *test, pfi_piece piece, size_t at, uint8_t value)
{
    uint8_t *bytes = test->bytes + piece.offset;
    bytes[at] = value;
    pfi_store_le(bytes + piece.stored, PFI_CHECKSUM_SIZE, pfi_piece_checksum(piece, bytes));
}

/* With right checksums, only the checks of the content stand before the renderer. */
static void wrong_content_never_reaches_the_renderer(void **state)
{
    rig *test = *state;
    pf_context *context = test->watch.context;
    assert_true(write_plain(context, 1) && pf_pack_check(context, "game.pack"));
    long reads = test->reads;
    assert_true(reads < COUNT(test->first_reads));
    uint64_t seed = 7;
    int tried = 0, refused = 0;
    for (long read = 1; read < reads; read++) {
        pfi_piece piece = piece_of_read(test, read);
        for (size_t at = 0; at < piece.stored; at++)
            for (int round = 0; round < 2; round++, tried++) {
                uint8_t before = test->bytes[piece.offset + at];
                set_and_reseal(test, piece, at,
                               (uint8_t)(before ^ (round ? random_int(&seed, 1, 255) : 2)));
                refused += !pf_pack_check(context, "game.pack");
                play(context);
                set_and_reseal(test, piece, at, before);
                forget_errors(test);
            }
    }
    assert_true(refused > tried * 9 / 10);
}

static void a_failed_read_is_told_and_tried_again(void **state)
{
    rig *test = *state;
    assert_true(write_plain(test->watch.context, 2));
    const pf_map *map = pf_map_load(test->watch.context, "game.pack");
    assert_plain_chunk(map, 0, 0);
    assert_plain_sector(map, (pf_point){0, 0});
    test->failing_read = test->reads + 1;
    assert_null(pf_map_layer_tile(map->layers[0], 32, 0).tileset);
    assert_one_error(test, PF_ERROR_IO, "game.pack: ");
    assert_plain_chunk(map, 1, 0);
    test->failing_read = test->reads + 1;
    assert_null(pfi_sector_open(map, (pf_point){1, 0}));
    assert_one_error(test, PF_ERROR_IO, "game.pack: ");
    assert_plain_sector(map, (pf_point){1, 0});
    assert_plain_chunk(map, 1, 1);
    assert_plain_sector(map, (pf_point){1, 1});
    pf_map_release(map);
}

static void every_read_may_fail(void **state)
{
    rig *test = *state;
    assert_true(write_plain(test->watch.context, 2));
    for (test->failing_read = 1; !pf_pack_check(test->watch.context, "game.pack");
         test->failing_read++, test->reads = 0)
        assert_one_error(test, PF_ERROR_IO, "game.pack: ");
    assert_true(test->failing_read > test->reads && test->reads > 15);
}

static void every_allocation_may_fail(void **state)
{
    rig *test = *state;
    watched *watch = &test->watch;
    long blocks = watch->live_blocks;
    for (int step = 0; step < 3; step++)
        for (watch->fail_at = 1;; watch->fail_at++) {
            watch->allocations = 0;
            if (step == 2)
                play(watch->context);
            bool done = step == 0   ? write_plain(watch->context, 1)
                        : step == 1 ? pf_pack_check(watch->context, "game.pack")
                                    : !watch->errors;
            assert_int_equal(watch->live_blocks, blocks);
            if (watch->allocations < watch->fail_at) {
                assert_true(done);
                break;
            }
            if (step < 2) {
                assert_false(done);
                assert_int_equal(pf_context_error(watch->context), PF_ERROR_MEMORY);
                assert_int_equal(!!test->bytes, step);
            }
            forget_errors(test);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(every_changed_byte_and_every_cut_is_refused),
        rig_test(a_newer_pack_is_refused),
        rig_test(fields_of_a_later_version_are_skipped),
        rig_test(wrong_content_never_reaches_the_renderer),
        rig_test(a_failed_read_is_told_and_tried_again),
        rig_test(every_read_may_fail),
        rig_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
