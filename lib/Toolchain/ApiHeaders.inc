// Written by tools/tables/api.py. docs/tables.md has the format.
R"(12.0 12.1 12.2 12.3 12.4 12.5 12.6 12.8 12.9 13.0 13.1 13.2 13.3 13.4 13.5
assert.h
builtin_types.h file includes=1732,1833,1836
cassert
channel_descriptor.h file includes=1668
common_functions.h file unread
cooperative_groups.h file includes=9,14,15,616 includes=13@12.1-
cooperative_groups/details/async.h file includes=11,1664
cooperative_groups/details/coalesced_reduce.h file includes=8
cooperative_groups/details/coalesced_scan.h file includes=5,10
cooperative_groups/details/driver_abi.h file includes=12
cooperative_groups/details/functional.h file includes=11,1607
cooperative_groups/details/helpers.h file includes=18
cooperative_groups/details/info.h file includes=1627
cooperative_groups/details/invoke.h file@12.1- includes=11@12.1-
cooperative_groups/details/memory.h file includes=12
cooperative_groups/details/partitioning.h file includes=11
cooperative_groups/details/reduce.h file includes=7
cooperative_groups/details/scan.h file includes=8
cooperative_groups/details/sync.h file includes=12
cooperative_groups/memcpy_async.h file includes=5,6
cooperative_groups/reduce.h file includes=16
cooperative_groups/scan.h file includes=17
crt/common_functions.h file includes=0,33
crt/cudacc_ext.h file
crt/device_double_functions.h file includes=25
crt/device_double_functions.hpp file includes=1
crt/device_fp128_functions.h file@12.8- unread@12.8-
crt/device_functions.h file includes=23,24,28,39,41,43,1727,1815,1817,1819,1825,1826,1827,1829,1832,1835 includes=1823@12.3- includes=37@12.8-
crt/device_functions.hpp file includes=1
crt/func_macro.h file unread
crt/host_config.h file
crt/host_defines.h file
crt/host_runtime.h file unread
crt/math_functions.h file includes=34
crt/math_functions.hpp file includes=1
crt/mma.h file includes=36
crt/mma.hpp file includes=1654@-12.1 includes=1650
crt/sm_100_rt.h file@12.8- includes=1,38@12.8-
crt/sm_100_rt.hpp file@12.8-
crt/sm_70_rt.h file includes=40
crt/sm_70_rt.hpp file includes=1
crt/sm_80_rt.h file includes=42
crt/sm_80_rt.hpp file includes=1
crt/sm_90_rt.h file includes=44
crt/sm_90_rt.hpp file includes=1
crt/storage_class.h file unread
cuComplex.h file includes=2571
cub/agent/agent_adjacent_difference.cuh file includes=75,2225 includes=79,89@13.2-
cub/agent/agent_batch_memcpy.cuh file@12.2- includes=74,79,86,89@12.2-
cub/agent/agent_batched_topk.cuh file@13.3- unread@13.3-13.4 includes=90,106,131,245@13.5-
cub/agent/agent_find.cuh file@13.3- includes=440@13.3 includes=278,616,1978,2556@13.3-
cub/agent/agent_find_bound_sorted_values.cuh file@13.5- includes=81,278@13.5-
cub/agent/agent_for.cuh file@12.5- includes=305@12.5-
cub/agent/agent_histogram.cuh file includes=79,275
cub/agent/agent_merge.cuh file@12.8- includes=55@12.8- includes=2225@13.0-13.1 includes=80,2559@13.2-
cub/agent/agent_merge_sort.cuh file includes=2225@-12.9 includes=81 includes=2222@13.0-13.1 includes=79,89@13.0-13.3 includes=251@13.4-
cub/agent/agent_radix_sort_downsweep.cuh file includes=79,82,89
cub/agent/agent_radix_sort_histogram.cuh file includes=79,91,288,302 includes=1577@13.0-13.1
cub/agent/agent_radix_sort_onesweep.cuh file includes=82,89
cub/agent/agent_radix_sort_upsweep.cuh file includes=288@-13.0 includes=79,91,321 includes=1577@13.0-13.1
cub/agent/agent_reduce.cuh file includes=79,85,273 includes=300@13.1 includes=941@13.2-13.4 includes=2556@13.4-
cub/agent/agent_reduce_by_key.cuh file includes=280@-12.8 includes=74,76,79,87,89
cub/agent/agent_rle.cuh file includes=280@-12.8 includes=275@-13.1 includes=74,76,79,87,89
cub/agent/agent_scan.cuh file includes=74,79,87,89,275
cub/agent/agent_scan_by_key.cuh file includes=74,76,79,87,89
cub/agent/agent_segment_fixup.cuh file@-12.9 includes=280@-12.8 includes=74,76,79,87,89@-12.9
cub/agent/agent_segmented_radix_sort.cuh file includes=56,59,83
cub/agent/agent_segmented_scan.cuh file@13.3 includes=79,87,89@13.3
cub/agent/agent_select_if.cuh file includes=275@-13.1 includes=74,76,79,87,89 includes=181@13.0- includes=123@13.5-
cub/agent/agent_spmv_orig.cuh file@-12.9 includes=77,85,87,278,281,290@-12.9
cub/agent/agent_sub_warp_merge_sort.cuh file includes=2225@-13.1 includes=319,320,324 includes=91@12.2- includes=1327@12.6
cub/agent/agent_three_way_partition.cuh file includes=74,76,79,87,89
cub/agent/agent_topk.cuh file@13.2- includes=616@13.2 includes=79,87,89@13.2- includes=91@13.4-
cub/agent/agent_unique_by_key.cuh file includes=74,76,79,87
cub/agent/single_pass_scan_operators.cuh file includes=321 includes=300@-12.3,13.2- includes=133,134@12.2- includes=306@12.4-13.1 includes=293@13.1-
cub/block/block_adjacent_difference.cuh file includes=305
cub/block/block_discontinuity.cuh file includes=305
cub/block/block_exchange.cuh file includes=318
cub/block/block_histogram.cuh file includes=92,93
cub/block/block_load.cuh file includes=77,278 includes=941@13.5-
cub/block/block_load_to_shared.cuh file@13.2- includes=637,642@13.2-13.3 includes=305,2556@13.2- includes=359,443,484,511,542,577,578,579,1624@13.4-
cub/block/block_merge_sort.cuh file includes=292,302
cub/block/block_radix_rank.cuh file includes=87,91 includes=1624@13.2-
cub/block/block_radix_sort.cuh file includes=77,82 includes=1577@13.1
cub/block/block_raking_layout.cuh file includes=307
cub/block/block_reduce.cuh file includes=95,96
cub/block/block_run_length_decode.cuh file includes=87,290,302
cub/block/block_scan.cuh file includes=97,98
cub/block/block_shuffle.cuh file includes=305
cub/block/block_store.cuh file includes=77 includes=941@13.5-
cub/block/block_topk.cuh file@13.3- includes=83@13.3 includes=99@13.4-
cub/block/radix_rank_sort_operations.cuh file includes=305 includes=107@12.2-12.3 includes=2551@12.2- includes=1626@12.2-12.5,13.2- includes=1634@12.9 includes=618@13.0-13.1 includes=631@13.1 includes=349,607@13.2-
cub/block/specializations/block_histogram_atomic.cuh file includes=100
cub/block/specializations/block_histogram_sort.cuh file includes=76,83
cub/block/specializations/block_reduce_raking.cuh file includes=288@-13.0 includes=84,321
cub/block/specializations/block_reduce_raking_commutative_only.cuh file includes=94 includes=1624@13.2-
cub/block/specializations/block_reduce_warp_reductions.cuh file includes=321 includes=642@13.1 includes=616@13.2-
cub/block/specializations/block_scan_raking.cuh file includes=84,288,289,323
cub/block/specializations/block_scan_warp_scans.cuh file includes=323
cub/block/specializations/block_topk_air.cuh file@13.4- includes=87,91,181@13.4-
cub/config.cuh file includes=299@-12.8 includes=295,297,301@12.4- includes=1618@13.1-13.3 includes=1787@13.1-
cub/cub.cuh file includes=284@-12.6 includes=175,282,285@-12.9 includes=78,156,161,164,166,167,168,169,170,171,173,174,279,294 includes=158,162@12.2- includes=160@12.5-13.1 includes=163,283@12.8- includes=280@12.9 includes=177@12.9-13.1 includes=176@13.2- includes=159@13.3- includes=157@13.5-
cub/detail/arch_dispatch.cuh file@13.3 includes=100,368,1129@13.3
cub/detail/array_utils.cuh file@12.9- includes=136@12.9- includes=1610@13.1 includes=1311@13.2-13.3
cub/detail/binary_search_helpers.cuh file@13.3- includes=100,679,736,1626@13.3-
cub/detail/cc_dispatch.cuh file@13.4- includes=100@13.4-
cub/detail/choose_offset.cuh file includes=100 includes=1610@12.4-13.1 includes=1627@12.9
cub/detail/cpp_compatibility.cuh file@-12.5 includes=297@-12.3 includes=100@12.4-12.5
cub/detail/deferred_parameter.cuh file@13.5- includes=106,338@13.5-
cub/detail/delay_constructor.cuh file@13.4- includes=74@13.4- includes=242@13.5-
cub/detail/detect_cuda_runtime.cuh file includes=303@-12.3 includes=1668@-12.5,12.9-13.2 includes=1763@12.4-12.5,12.9- includes=1650@12.6-12.8 includes=0@12.9-
cub/detail/device_double_buffer.cuh file includes=303@-12.3 includes=100@12.4-
cub/detail/device_memory_resource.cuh file@13.2- includes=100@13.2 includes=596@13.2- includes=300@13.3-
cub/detail/device_synchronize.cuh file@-12.9 includes=1763@-12.1 includes=295@-12.3 includes=115@-12.4 includes=100@12.5-12.9
cub/detail/env_dispatch.cuh file@13.3- includes=112,135,382,458,592@13.3-
cub/detail/exec_check_disable.cuh file@-12.4 includes=296@-12.3 includes=100@12.4
cub/detail/fast_modulo_division.cuh file@12.9- includes=1314@12.9-13.1 includes=307@12.9- includes=749,750@13.2-13.3 includes=358@13.4-
cub/detail/integer_utils.cuh file@13.2-13.4 unread@13.2-13.4
cub/detail/launcher/cuda_driver.cuh file@12.9- unread@12.9-
cub/detail/launcher/cuda_runtime.cuh file@12.9- includes=300,2224@12.9-
cub/detail/mdspan_utils.cuh file@12.9- includes=116@12.9- includes=926@13.2-
cub/detail/nvtx.cuh file@12.6-13.0 includes=122@12.6-12.8 includes=100,1618@12.6-13.0 includes=1787@12.9-13.0
cub/detail/nvtx3.hpp file@12.6-13.0 unread@12.9-13.0 includes=1773@12.6-12.8
cub/detail/prefetch.cuh file@13.5- includes=307,431,435,436,443,511,2559@13.5-
cub/detail/ptx-json-parser.cuh file@13.2-13.3 unread@13.2-13.3
cub/detail/ptx-json/array.cuh file@13.2-13.3 unread@13.2-13.3
cub/detail/ptx-json/json.cuh file@13.2-13.3 unread@13.2-13.3
cub/detail/ptx-json/object.cuh file@13.2-13.3 unread@13.2-13.3
cub/detail/ptx-json/string.cuh file@13.2-13.3 unread@13.2-13.3
cub/detail/ptx-json/value.cuh file@13.2-13.3 unread@13.2-13.3
cub/detail/rfa.cuh file@13.1- includes=1577@13.1 includes=100@13.1- includes=1311@13.2-13.3 includes=780@13.2-
cub/detail/segmented_params.cuh file@13.3- unread@13.3-13.4 includes=100,615@13.5-
cub/detail/segmented_scan_helpers.cuh file@13.4- includes=100,736,750,1624,1627@13.4-
cub/detail/strong_load.cuh file@12.2- includes=305@12.2-
cub/detail/strong_store.cuh file@12.2- includes=107@12.2-12.3 includes=305@12.2-
cub/detail/temporary_storage.cuh file includes=300@-12.3 includes=306@12.4- includes=681@12.9 includes=596@13.1-
cub/detail/type_traits.cuh file includes=1627@-12.5 includes=297,303@-12.8 includes=100@12.4- includes=1607@12.5-13.1 includes=1614@12.9-13.1 includes=877@13.2-13.3 includes=876@13.2-
cub/detail/uninitialized_copy.cuh file includes=100 includes=1627@12.9
cub/detail/unsafe_bitcast.cuh file@13.1- includes=100@13.1-
cub/detail/warpspeed/allocators/smem_allocator.cuh file@13.4- includes=143,1122@13.4-
cub/detail/warpspeed/constant_assert.cuh file@13.4- includes=100,1316@13.4-
cub/detail/warpspeed/look_ahead.cuh file@13.4- includes=133,134,149,293,321,390,440,616@13.4-
cub/detail/warpspeed/make_warp_uniform.cuh file@13.4- includes=100@13.4-
cub/detail/warpspeed/optimize_smem_ptr.cuh file@13.4- includes=100@13.4-
cub/detail/warpspeed/resource/smem_phase.cuh file@13.4- includes=145@13.4-
cub/detail/warpspeed/resource/smem_ref.cuh file@13.4- includes=147,151@13.4-
cub/detail/warpspeed/resource/smem_resource.cuh file@13.4- includes=148,154@13.4-
cub/detail/warpspeed/resource/smem_resource_raw.cuh file@13.4- includes=139,152,153,490,577,579@13.4-
cub/detail/warpspeed/resource/smem_stage.cuh file@13.4- includes=144@13.4-
cub/detail/warpspeed/special_registers.cuh file@13.4- includes=142@13.4-
cub/detail/warpspeed/squad/load_store.cuh file@13.4- includes=145,435,436,484,485,487@13.4-
cub/detail/warpspeed/squad/squad.cuh file@13.4- includes=149,152,511@13.4-
cub/detail/warpspeed/squad/squad_desc.cuh file@13.4- includes=100@13.4-
cub/detail/warpspeed/sync_handler.cuh file@13.4- includes=140,149,578@13.4-
cub/detail/warpspeed/values.cuh file@13.4- includes=100@13.4-
cub/detail/warpspeed/warpspeed.cuh file@13.4- includes=146@13.4-
cub/device/device_adjacent_difference.cuh file includes=1916@-12.6 includes=1954@-12.9 includes=106@-13.4 includes=178 includes=121@12.6-13.0 includes=114@13.4-
cub/device/device_batched_topk.cuh file@13.5- includes=180,376,378,381@13.5-
cub/device/device_copy.cuh file@12.2- includes=179@12.2- includes=121@12.6-13.0 includes=182@13.2- includes=114@13.4-
cub/device/device_find.cuh file@13.3- includes=106@13.3 includes=104,160,183,287@13.3- includes=114,177@13.4- includes=184@13.5-
cub/device/device_for.cuh file@12.5- includes=2225@12.5-12.9 includes=2041@12.5-13.1 includes=186@12.5- includes=121@12.6-13.0 includes=1978@12.8- includes=187@12.9-13.0 includes=2559@13.0- includes=941@13.2- includes=382,592@13.4-
cub/device/device_histogram.cuh file includes=188 includes=121@12.6-13.0 includes=114,380@13.4-
cub/device/device_memcpy.cuh file@12.2- includes=179@12.2- includes=121@12.6-13.0 includes=114@13.4-
cub/device/device_merge.cuh file@12.8- includes=121@12.8-13.0 includes=189@12.8- includes=114@13.4-
cub/device/device_merge_sort.cuh file includes=190 includes=106@12.5- includes=121@12.6-13.0 includes=114,380@13.4-
cub/device/device_partition.cuh file includes=203,207 includes=121@12.6-13.0 includes=106@12.9- includes=114@13.4-
cub/device/device_radix_sort.cuh file includes=106,191 includes=121@12.6-13.0 includes=114,380@13.4-
cub/device/device_reduce.cuh file includes=192@-12.8 includes=193 includes=106@12.2-13.2 includes=121@12.6-13.0 includes=205@12.9- includes=135,382,458@13.1-13.2 includes=376@13.1-13.4 includes=194@13.1- includes=112,592@13.2 includes=195@13.2-13.4 includes=114@13.3- includes=894@13.4-
cub/device/device_run_length_encode.cuh file includes=193@-13.0 includes=196 includes=121@12.6-13.0 includes=2055@12.9-13.3 includes=106,206@13.1- includes=114,257,407@13.4-
cub/device/device_scan.cuh file includes=198 includes=121@12.6-13.0 includes=106@12.8- includes=112,135,382,458,592@13.2 includes=376@13.2- includes=114@13.3- includes=338@13.5-
cub/device/device_segmented_radix_sort.cuh file includes=191@-13.3 includes=121@12.6-13.0 includes=106@13.1-13.3 includes=114,199,1627@13.4-
cub/device/device_segmented_reduce.cuh file includes=192,193@-13.1 includes=106@12.4-13.2 includes=121@12.6-13.0 includes=2056,2099@13.1- includes=185@13.2-13.3 includes=200@13.2- includes=112,135,382,458,592@13.3 includes=376@13.3-13.4 includes=114@13.4-
cub/device/device_segmented_scan.cuh file@13.3- includes=201@13.3- includes=114@13.4-
cub/device/device_segmented_sort.cuh file includes=202
cub/device/device_select.cuh file includes=203,213 includes=106@12.5- includes=121@12.6-13.0 includes=114,380@13.4-
cub/device/device_spmv.cuh file@-12.9 includes=204@-12.9 includes=121@12.6-12.9
cub/device/device_topk.cuh file@13.2- includes=592@13.2-13.3 includes=106,208,376,378@13.2- includes=114@13.4-
cub/device/device_transform.cuh file@12.9- includes=121@12.9-13.0 includes=106,209@12.9- includes=592@13.2- includes=382@13.3- includes=418@13.4-
cub/device/dispatch/dispatch_adjacent_difference.cuh file includes=47,302,2224@-12.8 includes=243@12.9- includes=181@13.0- includes=106,855@13.5-
cub/device/dispatch/dispatch_batch_memcpy.cuh file@12.2- includes=48,2224@12.2-12.8 includes=135@12.2- includes=300@12.8 includes=244@12.9- includes=2055@13.0-13.3 includes=181@13.0-
cub/device/dispatch/dispatch_batched_topk.cuh file@13.3- unread@13.3-13.4 includes=114,197,217,408,415@13.5-
cub/device/dispatch/dispatch_common.cuh file@13.0- includes=100@13.0-
cub/device/dispatch/dispatch_copy_mdspan.cuh file@13.2- includes=1607@13.2-13.3 includes=160,177,1614@13.2-
cub/device/dispatch/dispatch_find.cuh file@13.3- includes=246,302,2559@13.3- includes=50,415@13.4-
cub/device/dispatch/dispatch_find_bound_sorted_values.cuh file@13.5- includes=51,247@13.5-
cub/device/dispatch/dispatch_fixed_size_segmented_reduce.cuh file@13.2-13.3 includes=253@13.2 includes=228@13.2-13.3
cub/device/dispatch/dispatch_for.cuh file@12.5- includes=2224@12.5-12.8 includes=248@12.5-13.3 includes=286,302@12.5- includes=214@12.8-13.1 includes=218@13.2- includes=105@13.4-
cub/device/dispatch/dispatch_for_each_in_extents.cuh file@12.9-13.0 includes=215,248@12.9-13.0
cub/device/dispatch/dispatch_histogram.cuh file includes=53@-12.1 includes=107@-12.3 includes=2224@-12.8 includes=290,302 includes=1612@12.2-12.4 includes=249@12.2-13.3 includes=1311@12.6-12.8 includes=631@12.6-13.1 includes=650,733@12.6-12.9,13.2- includes=216@13.1 includes=219,391@13.2-
cub/device/dispatch/dispatch_merge.cuh file@12.8- includes=2224@12.8 includes=308@12.8- includes=54@12.8,13.4- includes=250@12.9- includes=105@13.4-
cub/device/dispatch/dispatch_merge_sort.cuh file includes=55,2224@-12.8 includes=1953@-13.1 includes=308@12.6-12.9 includes=251@12.9-13.3 includes=235@13.0-13.1 includes=220@13.2- includes=353@13.4-
cub/device/dispatch/dispatch_radix_sort.cuh file includes=56,57,58,59,63,2224@-12.8 includes=83,273@-12.9 includes=300@12.8 includes=252@12.9-13.1 includes=236@13.0-13.1 includes=199,221@13.2- includes=102@13.3 includes=105@13.4-
cub/device/dispatch/dispatch_reduce.cuh file includes=60@-12.6 includes=2224@-12.8 includes=277@-12.9 includes=300@12.8 includes=237@12.8-12.9 includes=253@12.9-13.1 includes=181@13.0 includes=239@13.0-13.1 includes=185@13.2-13.3 includes=200@13.2- includes=105,615@13.5-
cub/device/dispatch/dispatch_reduce_by_key.cuh file includes=61@-12.1 includes=197 includes=254@12.2- includes=308@13.1-
cub/device/dispatch/dispatch_reduce_deterministic.cuh file@13.1- includes=2100@13.1-13.3 includes=192@13.1- includes=223@13.4-
cub/device/dispatch/dispatch_reduce_nondeterministic.cuh file@13.2-13.4 includes=253@13.2 includes=222@13.2-13.4
cub/device/dispatch/dispatch_rle.cuh file includes=62@-12.1 includes=197 includes=259@12.2-13.3 includes=258@13.4-
cub/device/dispatch/dispatch_scan.cuh file includes=63@-12.1 includes=2224@-12.8 includes=302 includes=260@12.2-13.3 includes=238@13.0-13.1 includes=1577@13.1 includes=224@13.2- includes=181@13.3- includes=105,155,1644,2559@13.4-
cub/device/dispatch/dispatch_scan_by_key.cuh file includes=64@-12.1 includes=197 includes=261@12.2-
cub/device/dispatch/dispatch_segmented_radix_sort.cuh file@13.2- includes=252@13.2-13.3 includes=227@13.2- includes=855@13.5-
cub/device/dispatch/dispatch_segmented_reduce.cuh file@13.2- includes=253@13.2 includes=228@13.2- includes=106@13.3-13.4 includes=181@13.3-
cub/device/dispatch/dispatch_segmented_scan.cuh file@13.3- includes=264,302@13.3 includes=106,181,229@13.3- includes=105@13.4-
cub/device/dispatch/dispatch_segmented_sort.cuh file includes=66,70@-12.8 includes=111,2094@-13.1 includes=135@-13.3 includes=165 includes=2056@-12.8,13.2- includes=265@12.9-13.3 includes=2055@13.0-13.1 includes=230@13.2-
cub/device/dispatch/dispatch_select_if.cuh file includes=68@-12.1 includes=197 includes=266@12.2- includes=308@12.6-
cub/device/dispatch/dispatch_spmv_orig.cuh file@-12.9 includes=2224@-12.8 includes=65,69,275,302@-12.9 includes=300@12.8-12.9
cub/device/dispatch/dispatch_streaming_reduce.cuh file@12.9- includes=2097@12.9-13.1 includes=2055@12.9-13.2 includes=192@12.9- includes=2086@13.3- includes=413@13.4-
cub/device/dispatch/dispatch_streaming_reduce_by_key.cuh file@13.1- includes=1737,2097@13.1 includes=2099@13.1-13.3 includes=193,2091@13.1-
cub/device/dispatch/dispatch_three_way_partition.cuh file includes=71@-12.1 includes=197 includes=267@12.2-13.3 includes=231@13.2-
cub/device/dispatch/dispatch_topk.cuh file@13.2- includes=268,302@13.2- includes=181@13.3- includes=72,105@13.4-
cub/device/dispatch/dispatch_transform.cuh file@12.9- includes=269,642,1606,1978@12.9 includes=649@12.9-13.0 includes=302@12.9- includes=19@12.9,13.1 includes=240@13.0-13.1 includes=2559@13.0- includes=2027@13.1 includes=440@13.2-13.3 includes=232@13.2- includes=102@13.3 includes=105,1618@13.4- includes=211@13.5-
cub/device/dispatch/dispatch_transform_tile.cuh file@13.5- unread@13.5-
cub/device/dispatch/dispatch_transform_tile_config.cuh file@13.5- includes=100@13.5-
cub/device/dispatch/dispatch_transform_tile_traits.cuh file@13.5- unread@13.5-
cub/device/dispatch/dispatch_unique_by_key.cuh file includes=73@-12.1 includes=197 includes=271@12.2-13.3 includes=308@12.6-12.9 includes=241@13.0-13.1 includes=234@13.2-
cub/device/dispatch/kernels/for_each.cuh file@12.8-13.1 includes=52@12.8-13.1 includes=120@13.1
cub/device/dispatch/kernels/for_each_in_extents_kernel.cuh file@12.9-13.0 includes=120@12.9-13.0
cub/device/dispatch/kernels/histogram.cuh file@13.1 includes=53@13.1
cub/device/dispatch/kernels/kernel_batched_topk.cuh file@13.3- unread@13.3-13.4 includes=49@13.5-
cub/device/dispatch/kernels/kernel_for_each.cuh file@13.2- includes=52@13.2-13.3 includes=120@13.2- includes=248,1168,1173,1174@13.4-
cub/device/dispatch/kernels/kernel_histogram.cuh file@13.2- includes=53@13.2-13.3 includes=957@13.2- includes=249@13.4-
cub/device/dispatch/kernels/kernel_merge_sort.cuh file@13.2- includes=55,308@13.2- includes=105@13.4-
cub/device/dispatch/kernels/kernel_radix_sort.cuh file@13.2- includes=56,57,58,59,63@13.2 includes=83,181,273@13.2- includes=252@13.3-
cub/device/dispatch/kernels/kernel_reduce.cuh file@13.2- includes=60@13.2 includes=130,2559@13.2-13.3 includes=253@13.3,13.5- includes=256@13.4 includes=108@13.5-
cub/device/dispatch/kernels/kernel_reduce_deterministic.cuh file@13.4- includes=255@13.4 includes=130,222,2559@13.4-
cub/device/dispatch/kernels/kernel_scan.cuh file@13.2- includes=63@13.2-13.3 includes=226@13.4 includes=225@13.5-
cub/device/dispatch/kernels/kernel_scan_lookahead.cuh file@13.5- includes=141,146,150,260,495@13.5-
cub/device/dispatch/kernels/kernel_scan_warpspeed.cuh file@13.4 includes=141,146,150,260,495@13.4
cub/device/dispatch/kernels/kernel_segmented_radix_sort.cuh file@13.2- includes=56,59@13.2-13.3 includes=181@13.2- includes=262@13.4-
cub/device/dispatch/kernels/kernel_segmented_reduce.cuh file@13.2- includes=222,277@13.2- includes=263@13.3- includes=605@13.4-
cub/device/dispatch/kernels/kernel_segmented_scan.cuh file@13.3- includes=67@13.3 includes=85,132,264,633@13.4-
cub/device/dispatch/kernels/kernel_segmented_sort.cuh file@13.2- includes=66,70@13.2-13.3 includes=111,181@13.2- includes=265@13.4-
cub/device/dispatch/kernels/kernel_three_way_partition.cuh file@13.2- includes=71@13.2-13.3 includes=267@13.4-
cub/device/dispatch/kernels/kernel_transform.cuh file@13.2- includes=269,308,431,437,484,511,540,577,578,579,650,733,941,1166,1606,1978,2225@13.2-
cub/device/dispatch/kernels/kernel_transform_tile.cuh file@13.5- unread@13.5-
cub/device/dispatch/kernels/kernel_unique_by_key.cuh file@13.2- includes=73@13.2-13.3 includes=308@13.2- includes=105,271@13.4-
cub/device/dispatch/kernels/merge_sort.cuh file@13.0-13.1 includes=55,308,2223@13.0-13.1
cub/device/dispatch/kernels/radix_sort.cuh file@13.0-13.1 includes=56,57,58,59,63,83,181,273@13.0-13.1
cub/device/dispatch/kernels/reduce.cuh file@12.8-13.1 includes=60@12.8-13.1 includes=130,2559@13.1
cub/device/dispatch/kernels/scan.cuh file@13.0-13.1 includes=63@13.0-13.1
cub/device/dispatch/kernels/segmented_reduce.cuh file@13.0-13.1 includes=237,277@13.0-13.1
cub/device/dispatch/kernels/transform.cuh file@13.0-13.1 includes=19,642@13.0 includes=269,308,1606,1978@13.0-13.1 includes=341,637,2225@13.1
cub/device/dispatch/kernels/unique_by_key.cuh file@13.0-13.1 includes=73,308@13.0-13.1
cub/device/dispatch/tuning/common.cuh file@13.3- includes=2556@13.3-
cub/device/dispatch/tuning/tuning_adjacent_difference.cuh file@12.9- includes=47,302@12.9-
cub/device/dispatch/tuning/tuning_batch_memcpy.cuh file@12.9- includes=300@12.9-13.1 includes=48@12.9- includes=242@13.4 includes=109@13.4-
cub/device/dispatch/tuning/tuning_batched_topk.cuh file@13.3- unread@13.3-13.4 includes=79,87,89@13.5-
cub/device/dispatch/tuning/tuning_find.cuh file@13.3- includes=50@13.3 includes=286,300,1324@13.4-
cub/device/dispatch/tuning/tuning_find_bound_sorted_values.cuh file@13.5- includes=286,300,302,1324@13.5-
cub/device/dispatch/tuning/tuning_for.cuh file@12.5- includes=52,300@12.5-
cub/device/dispatch/tuning/tuning_histogram.cuh file@12.2- includes=53@12.2- includes=300@12.4-13.1 includes=242@13.4-
cub/device/dispatch/tuning/tuning_merge.cuh file@12.9- includes=54@12.9-13.3 includes=89,242,286,1324@13.4- includes=302@13.5-
cub/device/dispatch/tuning/tuning_merge_sort.cuh file@12.9- includes=55@12.9-13.3 includes=300@13.0-13.1 includes=79,89,242,302@13.4-
cub/device/dispatch/tuning/tuning_radix_sort.cuh file@12.9- includes=300@12.9-13.1 includes=63@12.9-13.3 includes=56,57,58,59@12.9- includes=242@13.3 includes=260@13.4-
cub/device/dispatch/tuning/tuning_reduce.cuh file@12.9- includes=300@12.9-13.0 includes=60@12.9- includes=242@13.3- includes=1324,1618@13.4- includes=376@13.5-
cub/device/dispatch/tuning/tuning_reduce_by_key.cuh file@12.2- includes=61@12.2- includes=300@12.4-13.1 includes=242@13.4 includes=109,1324@13.4-
cub/device/dispatch/tuning/tuning_reduce_deterministic.cuh file@13.4 includes=60,242@13.4
cub/device/dispatch/tuning/tuning_reduce_nondeterministic.cuh file@13.4 includes=253@13.4
cub/device/dispatch/tuning/tuning_rle_encode.cuh file@13.4- includes=62,254@13.4-
cub/device/dispatch/tuning/tuning_rle_non_trivial_runs.cuh file@13.4- includes=62,254@13.4-
cub/device/dispatch/tuning/tuning_run_length_encode.cuh file@12.2-13.3 includes=61,62@12.2-13.3 includes=300@12.4-13.1 includes=1577@13.1
cub/device/dispatch/tuning/tuning_scan.cuh file@12.2- includes=63@12.2- includes=300@12.4-13.1 includes=242@13.3-13.4 includes=109,147,1618@13.4-
cub/device/dispatch/tuning/tuning_scan_by_key.cuh file@12.2- includes=64,302@12.2- includes=300@12.4-13.1 includes=242@13.4 includes=109@13.4-
cub/device/dispatch/tuning/tuning_segmented_radix_sort.cuh file@13.4- includes=252@13.4-
cub/device/dispatch/tuning/tuning_segmented_reduce.cuh file@13.3- includes=253@13.3-
cub/device/dispatch/tuning/tuning_segmented_scan.cuh file@13.3- includes=67@13.3 includes=79,87,89@13.4-
cub/device/dispatch/tuning/tuning_segmented_sort.cuh file@12.9- includes=66,70@12.9- includes=242,1324@13.4-
cub/device/dispatch/tuning/tuning_select_if.cuh file@12.2- includes=68@12.2- includes=300@12.4-13.1 includes=302@12.9- includes=1577@13.1 includes=242@13.4 includes=109,1618@13.4-
cub/device/dispatch/tuning/tuning_three_way_partition.cuh file@12.2- includes=71,302@12.2- includes=300@12.4-13.1 includes=242@13.4 includes=109,1324@13.4-
cub/device/dispatch/tuning/tuning_topk.cuh file@13.2- includes=72@13.2-13.3 includes=79,87,242,1324@13.4-
cub/device/dispatch/tuning/tuning_transform.cuh file@12.9- includes=300,1314@12.9-13.1 includes=2556@12.9-13.2 includes=640@13.1 includes=957@13.2 includes=383@13.2- includes=242@13.3- includes=1324@13.4-
cub/device/dispatch/tuning/tuning_transform_tile.cuh file@13.5- unread@13.5-
cub/device/dispatch/tuning/tuning_unique_by_key.cuh file@12.2- includes=73,302@12.2- includes=300@12.4-13.1 includes=242@13.4 includes=109,1618@13.4-
cub/grid/grid_barrier.cuh file@-12.9 includes=286@-12.9
cub/grid/grid_even_share.cuh file includes=274,302,307 includes=1577@13.0-13.1
cub/grid/grid_mapping.cuh file includes=100
cub/grid/grid_queue.cuh file includes=100@-12.8 includes=298@12.4-
cub/host/mutex.cuh file@-12.9 unread@12.2-12.9 includes=100@-12.1
cub/iterator/arg_index_input_iterator.cuh file includes=300@-12.3 includes=2089@-12.8 includes=286,293@-12.9 includes=2088@-12.8,13.1- includes=1737@12.5-12.8 includes=307@13.0-13.1
cub/iterator/cache_modified_input_iterator.cuh file includes=300@-12.3 includes=286,293 includes=2089@12.2-12.8 includes=2088@12.2-12.8,13.1- includes=1737@12.5-13.0 includes=1977@13.2-
cub/iterator/cache_modified_output_iterator.cuh file includes=300@-12.3 includes=2089@-12.8 includes=286,293 includes=2088@-12.8,13.1- includes=1737@12.5-12.8
cub/iterator/constant_input_iterator.cuh file@-12.9 includes=2088,2089@-12.8 includes=286,293@-12.9 includes=1737@12.5-12.8
cub/iterator/counting_input_iterator.cuh file@-12.9 includes=300@-12.3 includes=2088,2089@-12.8 includes=286,293@-12.9 includes=1610,1737@12.5-12.8
cub/iterator/discard_output_iterator.cuh file@-12.9 includes=100@-12.3 includes=1737@-12.8 includes=2088,2089@-12.9
cub/iterator/tex_obj_input_iterator.cuh file includes=300@-12.3 includes=2089@-12.8 includes=286,293 includes=2088@-12.8,13.1- includes=1737@12.5-12.8
cub/iterator/tex_ref_input_iterator.cuh file@-12.6 includes=283@-12.6
cub/iterator/transform_input_iterator.cuh file@-12.9 includes=300@-12.3 includes=2088,2089@-12.8 includes=286,293@-12.9 includes=1737@12.5-12.8
cub/thread/thread_load.cuh file includes=305 includes=886@13.3
cub/thread/thread_operators.cuh file includes=1628@-12.1 includes=307 includes=1607@12.2-12.4 includes=1314@12.9-13.0 includes=631@12.9-13.1 includes=1210@13.2-13.3 includes=388,389,867@13.2-
cub/thread/thread_reduce.cuh file includes=287@-13.1 includes=103,286,1316@12.9- includes=138,291@13.1- includes=359@13.2-
cub/thread/thread_scan.cuh file includes=287
cub/thread/thread_search.cuh file includes=307 includes=1577@13.0-13.1 includes=1656@13.4-
cub/thread/thread_simd.cuh file@13.1- includes=100,631@13.1 includes=287@13.2-
cub/thread/thread_sort.cuh file includes=305
cub/thread/thread_store.cuh file includes=305 includes=886@13.3
cub/util_allocator.cuh file includes=276@-12.1 includes=298@12.2- includes=100@12.4-12.8 includes=299@12.5-12.8
cub/util_arch.cuh file includes=110@-12.3 includes=297,301 includes=100@12.4- includes=620@13.0-13.1 includes=360,649,681@13.2- includes=371@13.4-
cub/util_compiler.cuh file@-12.9 includes=1763@12.4-12.5,12.9 includes=1650@12.6-12.8 includes=0@12.9
cub/util_cpp_dialect.cuh file includes=296@-12.9 includes=0,1763@13.0-
cub/util_debug.cuh file includes=295@-12.3 includes=1763@-12.1,12.4-12.8 includes=100@12.4-
cub/util_deprecated.cuh file@-12.8 includes=136,298@-12.8 includes=100@12.4-12.8
cub/util_device.cuh file includes=113@-12.9 includes=2@-13.0 includes=307@-12.4,12.6- includes=306@12.4- includes=305,622@12.5 includes=853@12.8-13.0 includes=119@12.9- includes=304@13.0- includes=1312@13.1 includes=1311@13.2 includes=1316@13.2- includes=368@13.3
cub/util_macro.cuh file includes=303 includes=1628@12.2-13.1
cub/util_math.cuh file includes=301@-12.3 includes=100@12.4- includes=681,684@12.9 includes=620@12.9,13.2-13.3
cub/util_namespace.cuh file includes=309 includes=110@12.4-
cub/util_policy_wrapper_t.cuh file@13.0- includes=100@13.0-
cub/util_ptx.cuh file includes=307 includes=107@12.4-12.5 includes=298@13.1- includes=358@13.2-
cub/util_temporary_storage.cuh file@12.4- includes=100@12.4-12.8 includes=298@12.4- includes=436@13.2-
cub/util_type.cuh file includes=1650@-12.3 includes=1737@-12.4 includes=137 includes=331@12.2-12.4 includes=1660@12.4-12.8 includes=1326,1612@12.5 includes=2085@12.9-13.0 includes=136@12.9- includes=1610,1634@13.1 includes=2057@13.1- includes=1193@13.2-13.3 includes=598@13.2-
cub/util_vsmem.cuh file@12.6- includes=300@12.6-12.9 includes=622@12.6-13.1 includes=305@12.6- includes=304@13.0- includes=438@13.2-
cub/version.cuh file includes=1636@12.4-
cub/warp/specializations/warp_exchange_shfl.cuh file@12.2- includes=305@12.2- includes=642@12.9-13.1
cub/warp/specializations/warp_exchange_smem.cuh file@12.2- includes=305@12.2- includes=642@12.9-13.1
cub/warp/specializations/warp_reduce_batched_wspro.cuh file@13.4- includes=313@13.4 includes=607,611@13.4- includes=305,315@13.5-
cub/warp/specializations/warp_reduce_shfl.cuh file includes=287@-13.4 includes=305 includes=642@12.9-13.0 includes=575@13.1 includes=747@13.1- includes=315@13.5-
cub/warp/specializations/warp_reduce_smem.cuh file includes=286,293@-13.0 includes=287 includes=642@12.9-13.0 includes=575@13.1 includes=305,747@13.1-
cub/warp/specializations/warp_redux.cuh file@13.5- includes=287,969@13.5-
cub/warp/specializations/warp_scan_shfl.cuh file includes=287,305 includes=642@12.9-13.0 includes=1577@13.0 includes=649@13.1 includes=1637@13.1-13.3 includes=611@13.4-
cub/warp/specializations/warp_scan_smem.cuh file includes=286,287,293 includes=642@12.9-13.1 includes=607@13.2- includes=390@13.4-
cub/warp/warp_exchange.cuh file includes=305@-12.1 includes=310,311@12.2-
cub/warp/warp_load.cuh file includes=79
cub/warp/warp_merge_sort.cuh file includes=81 includes=642@12.9-13.1
cub/warp/warp_reduce.cuh file includes=313,314 includes=1314@13.1 includes=288@13.1-
cub/warp/warp_reduce_batched.cuh file@13.4- includes=312@13.4-
cub/warp/warp_scan.cuh file includes=316,317
cub/warp/warp_store.cuh file includes=89
cub/warp/warp_utils.cuh file@13.2- includes=100,358@13.2-
cublas.h file unread
cublasLt.h file includes=329
cublasXt.h file includes=330
cublas_api.h file includes=1654,1734@-12.1 includes=46,1650,1738
cublas_v2.h file includes=329
cuda.h file
cuda/__algorithm/copy.h file@13.1- includes=596@13.1 includes=1614@13.1- includes=594@13.2-
cuda/__algorithm/fill.h file@13.1- includes=596@13.1 includes=1614@13.1- includes=594@13.2-
cuda/__annotated_ptr/access_property.h file@13.1- includes=434@13.1 includes=353,649@13.1- includes=962@13.4-
cuda/__annotated_ptr/annotated_ptr.h file@13.1- includes=337,432@13.1-
cuda/__annotated_ptr/apply_access_property.h file@13.1- includes=334@13.1-
cuda/__annotated_ptr/associate_access_property.h file@13.1- includes=334@13.1-
cuda/__argument/argument.h file@13.5- includes=339,682,685,1051,1201@13.5-
cuda/__argument/argument_bounds.h file@13.5- includes=1612@13.5-
cuda/__atomic/atomic.h file@12.9- includes=1312@12.9-
cuda/__barrier/aligned_size.h file@12.9-13.1 includes=1325@12.9-13.0 includes=358@13.1
cuda/__barrier/async_contract_fulfillment.h file@12.9- includes=0,1763@12.9-
cuda/__barrier/barrier.h file@12.9- includes=739@12.9-
cuda/__barrier/barrier_arrive_tx.h file@12.9- includes=347@12.9-13.1 includes=345@13.2-
cuda/__barrier/barrier_block_scope.h file@12.9- includes=392@12.9-13.1 includes=577,739@12.9- includes=542,578,579,751@13.2-
cuda/__barrier/barrier_expect_tx.h file@12.9- includes=347@12.9-13.1 includes=345@13.2-
cuda/__barrier/barrier_native_handle.h file@12.9-13.1 includes=345@12.9-13.1
cuda/__bit/bit_reverse.h file@13.0- includes=1122@13.0-13.2 includes=1190,1326@13.0-
cuda/__bit/bitfield.h file@13.0- includes=350@13.0- includes=755@13.5-
cuda/__bit/bitmask.h file@13.0- includes=1122@13.0 includes=586,587,1103@13.0-13.1 includes=555,556,1612@13.0-13.4 includes=494@13.0- includes=1163@13.4 includes=754@13.5-
cuda/__cmath/ceil_div.h file@12.9- includes=1102,1163,1198@12.9 includes=1183@12.9- includes=684,1213@13.0- includes=1122@13.1-13.2
cuda/__cmath/fast_modulo_division.h file@13.1- includes=1109@13.1 includes=351@13.1-13.3 includes=353,358@13.1- includes=356@13.3- includes=1201@13.4-
cuda/__cmath/ilog.h file@13.0- includes=802@13.0-13.4 includes=750,1311@13.0- includes=749@13.1-
cuda/__cmath/ipow.h file@13.1- includes=353,362,1201@13.1- includes=358@13.3-
cuda/__cmath/isqrt.h file@13.1- includes=1183@13.1 includes=750@13.1-
cuda/__cmath/mul_hi.h file@13.2- includes=1122@13.2 includes=1109,1156,1163,1183,1191,1321,1326@13.2-
cuda/__cmath/neg.h file@13.1- includes=1183@13.1-
cuda/__cmath/pow2.h file@13.1- includes=1183@13.1 includes=749,750@13.1-
cuda/__cmath/round_down.h file@13.0- includes=1183,1213@13.0-13.1 includes=1102,1163,1612@13.0-
cuda/__cmath/round_up.h file@13.0- includes=351,1612@13.0-
cuda/__cmath/sincos.h file@13.3- includes=805,1103,1114,1160@13.3-
cuda/__cmath/uabs.h file@13.1- includes=357,1163@13.1-
cuda/__container/buffer.h file@13.2- includes=177,364,366,422,458,469,944@13.2-
cuda/__container/heterogeneous_iterator.h file@13.2- includes=901@13.2-13.4 includes=465,942,1326@13.2-
cuda/__container/make_buffer_with_pool.h file@13.4- includes=363,445,446,448@13.4-
cuda/__container/uninitialized_async_buffer.h file@13.2- includes=453,935@13.2- includes=452@13.3-
cuda/__device/all_devices.h file@13.1- includes=2@13.1-13.3 includes=372@13.1- includes=945,1316@13.4-
cuda/__device/arch_id.h file@13.1- includes=371@13.1- includes=1311@13.3
cuda/__device/arch_traits.h file@13.1- includes=1612@13.1-13.2 includes=368,853@13.1-
cuda/__device/attributes.h file@13.1- includes=371,372@13.1-
cuda/__device/compute_capability.h file@13.1- includes=1213@13.1-13.3 includes=393@13.1- includes=873@13.3- includes=1311@13.4-
cuda/__device/device_ref.h file@13.1- includes=331,393,853,1624,1625@13.1- includes=590@13.2-
cuda/__event/event.h file@13.1- includes=372,374,606@13.1- includes=945@13.4-
cuda/__event/event_ref.h file@13.1- includes=1628@13.1-13.3 includes=331,853,1316@13.1- includes=918@13.4-
cuda/__event/timed_event.h file@13.1- includes=1320@13.1 includes=373@13.1- includes=763@13.2-
cuda/__execution/determinism.h file@13.1- includes=380@13.1-
cuda/__execution/guarantee.h file@13.5- includes=855,1148@13.5-
cuda/__execution/output_ordering.h file@13.2- includes=380@13.2-
cuda/__execution/policy.h file@13.3- unread@13.3 includes=856@13.4-
cuda/__execution/require.h file@13.1- includes=855,1129@13.1-
cuda/__execution/tie_break.h file@13.5- includes=380@13.5-
cuda/__execution/tune.h file@13.1- includes=1129@13.1-13.3 includes=855@13.1- includes=371@13.4-
cuda/__functional/address_stability.h file@12.9- includes=866,867,868@12.9- includes=1119@13.2-13.3 includes=384,886,1326@13.4-
cuda/__functional/always_true_false.h file@13.4- includes=0,1763@13.4-
cuda/__functional/equal_to_value.h file@13.4- includes=824,1148,1149,1204@13.4-
cuda/__functional/for_each_canceled.h file@13.0- includes=864,1209,1215,1326@13.0-
cuda/__functional/get_device_address.h file@12.9-13.1 includes=853,934@12.9-13.1
cuda/__functional/maximum.h file@12.9- includes=1102@12.9- includes=795,1146@13.2-
cuda/__functional/minimum.h file@12.9- includes=1102@12.9- includes=795,1146@13.2-
cuda/__functional/operator_properties.h file@13.3- includes=388,389,867,918@13.3-
cuda/__functional/proclaim_return_type.h file@12.8- includes=864,1209@12.8-
cuda/__fwd/barrier_native_handle.h file@12.9-13.1 includes=738,1326@12.9-13.1
cuda/__fwd/devices.h file@13.1- includes=877@13.1-
cuda/__fwd/hierarchy.h file@13.2- includes=839,1117@13.2-
cuda/__fwd/mdspan.h file@13.4- includes=918,1182@13.4-
cuda/__hierarchy/block_level.h file@13.2-13.3 includes=401@13.2-13.3
cuda/__hierarchy/cluster_level.h file@13.2-13.3 includes=401@13.2-13.3
cuda/__hierarchy/get_launch_dimensions.h file@13.2- includes=396,397,399,405@13.2-13.3 includes=1626@13.2- includes=402@13.4-
cuda/__hierarchy/grid_level.h file@13.2-13.3 includes=401@13.2-13.3
cuda/__hierarchy/hierarchy_dimensions.h file@13.2- includes=404,1626@13.2-
cuda/__hierarchy/hierarchy_level_base.h file@13.2- includes=867@13.2-13.3 includes=394,403,681,926,1083@13.2- includes=351@13.4-
cuda/__hierarchy/hierarchy_levels.h file@13.2- includes=394,1104,1160,1197,1199,1207@13.2-13.3 includes=401@13.4-
cuda/__hierarchy/hierarchy_query_result.h file@13.2- includes=839,1160@13.2-
cuda/__hierarchy/level_dimensions.h file@13.2- includes=396,397,399@13.2-13.3 includes=402@13.2-
cuda/__hierarchy/thread_level.h file@13.2-13.3 includes=401@13.2-13.3
cuda/__hierarchy/warp_level.h file@13.2-13.3 includes=396,405@13.2-13.3
cuda/__iterator/constant_iterator.h file@13.1- includes=1618@13.1-13.3 includes=886,1129,1132@13.1- includes=1127@13.1,13.4- includes=940,1125,1147,1148,1149,1165,1169,1170,1175,1206,1326@13.4-
cuda/__iterator/counting_iterator.h file@13.1- includes=868,916,1077,1618@13.1- includes=890@13.3- includes=1326@13.4-
cuda/__iterator/discard_iterator.h file@13.1- includes=886,889,1326@13.1-
cuda/__iterator/permutation_iterator.h file@13.1- includes=886,1148@13.1- includes=1149,1326@13.4-
cuda/__iterator/shuffle_iterator.h file@13.2- includes=1149@13.2-13.3 includes=589,1148@13.2- includes=886@13.4-
cuda/__iterator/strided_iterator.h file@13.1- includes=932@13.1- includes=940,1170,1175,1206@13.2-
cuda/__iterator/tabulate_output_iterator.h file@13.1- includes=1127@13.1 includes=886,1129,1132,1618@13.1- includes=1326@13.3-
cuda/__iterator/transform_input_output_iterator.h file@13.2- includes=1051@13.2 includes=1129,1132,1618@13.2- includes=890@13.3- includes=1326@13.4-
cuda/__iterator/transform_iterator.h file@13.1- includes=1127@13.1 includes=1051@13.1-13.2 includes=1129,1132,1618@13.1- includes=890@13.3- includes=1326@13.4-
cuda/__iterator/transform_output_iterator.h file@13.1- includes=1127@13.1 includes=1051@13.1-13.2 includes=1129,1132,1618@13.1- includes=890@13.3- includes=1326@13.4-
cuda/__iterator/zip_function.h file@13.2- includes=1626@13.2-
cuda/__iterator/zip_iterator.h file@13.2- includes=706,867,1626@13.2- includes=890@13.3-
cuda/__iterator/zip_transform_iterator.h file@13.2- includes=706,867,1618,1626@13.2- includes=890@13.3-
cuda/__latch/latch.h file@12.9- includes=917@12.9-
cuda/__launch/configuration.h file@13.2- includes=331,400,475,853,1185@13.2-
cuda/__launch/host_launch.h file@13.2- includes=596,1082@13.2-
cuda/__launch/launch.h file@13.2- includes=405@13.2-13.3 includes=421,594@13.2-
cuda/__mdspan/host_device_accessor.h file@13.1- includes=434@13.1 includes=331,853,886,1127,1148,1149,1316@13.1-13.2 includes=918@13.2 includes=441@13.3-
cuda/__mdspan/host_device_mdspan.h file@13.1- includes=424,1614@13.1-
cuda/__mdspan/restrict_accessor.h file@13.0- includes=1124,1127,1148,1149,1193@13.0- includes=1209@13.1-
cuda/__mdspan/restrict_mdspan.h file@13.0- includes=426,1614@13.0-
cuda/__mdspan/shared_memory_accessor.h file@13.3- includes=434,575,1124,1127,1148,1149,1193,1209@13.3-
cuda/__mdspan/shared_memory_mdspan.h file@13.3- includes=428,929@13.3-
cuda/__mdspan/strides.h file@13.4- includes=395,926@13.4-
cuda/__memcpy_async/group_traits.h file@13.2- includes=0,1763@13.2-
cuda/__memcpy_async/memcpy_async.h file@12.9- includes=341@12.9-13.1 includes=342,343,346,484@12.9- includes=431,437,511,540@13.2- includes=941@13.5-
cuda/__memcpy_async/memcpy_async_tx.h file@12.9- includes=341,347@12.9-13.1 includes=342,484@12.9- includes=345,437@13.2- includes=941@13.5-
cuda/__memory/address_space.h file@13.1- includes=934,1213@13.1-
cuda/__memory/align_down.h file@13.1- includes=358@13.1-13.3 includes=440@13.4-
cuda/__memory/align_up.h file@13.1- includes=358@13.1-13.3 includes=440@13.4-
cuda/__memory/aligned_size.h file@13.2- includes=358@13.2-
cuda/__memory/discard_memory.h file@13.2- includes=435,436@13.2-
cuda/__memory/get_device_address.h file@13.2- includes=853@13.2-13.3 includes=934@13.3 includes=372,945,1316@13.4-
cuda/__memory/is_aligned.h file@13.1- includes=358@13.1-
cuda/__memory/is_pointer_accessible.h file@13.2- includes=372@13.2- includes=945,1316@13.5-
cuda/__memory/ptr_in_range.h file@13.2- includes=1122@13.2 includes=1326@13.2-
cuda/__memory/ptr_rebind.h file@13.1- includes=1180,1326@13.1-13.3 includes=938@13.4-
cuda/__memory/ranges_overlap.h file@13.2- includes=1122@13.2 includes=886,1326@13.2-
cuda/__memory_pool/device_memory_pool.h file@13.2- includes=447@13.2- includes=463@13.4-
cuda/__memory_pool/managed_memory_pool.h file@13.2- includes=447@13.2- includes=463@13.4-
cuda/__memory_pool/memory_pool_base.h file@13.2- includes=370,453,595@13.2-
cuda/__memory_pool/pinned_memory_pool.h file@13.2- includes=367,447@13.2- includes=463@13.4-
cuda/__memory_pool/shared_device_memory_pool.h file@13.4- includes=445,1312@13.4-
cuda/__memory_pool/shared_managed_memory_pool.h file@13.4- includes=446,1312@13.4-
cuda/__memory_pool/shared_pinned_memory_pool.h file@13.4- includes=448,1312@13.4-
cuda/__memory_resource/allocation_alignment.h file@13.3- includes=824,854,855@13.3-
cuda/__memory_resource/any_resource.h file@13.2- includes=465@13.2 includes=466,947,1618@13.2-
cuda/__memory_resource/cuda_managed_memory_resource.h file@12.6 includes=465,467@12.6
cuda/__memory_resource/cuda_memory_resource.h file@12.6 includes=465,467@12.6
cuda/__memory_resource/cuda_pinned_memory_resource.h file@12.6 includes=465,467@12.6
cuda/__memory_resource/device_memory_resource.h file@12.8 includes=465,467@12.8
cuda/__memory_resource/get_memory_resource.h file@13.1- includes=465@13.1-13.2 includes=466@13.1- includes=855@13.2-
cuda/__memory_resource/get_property.h file@12.6- includes=1199@12.6-12.8 includes=1194@12.6-13.2 includes=834,1202@12.6- includes=465@13.3-
cuda/__memory_resource/legacy_managed_memory_resource.h file@13.2- includes=453,595@13.2- includes=463@13.4-
cuda/__memory_resource/legacy_pinned_memory_resource.h file@13.2- includes=465@13.2 includes=466@13.2- includes=463@13.4-
cuda/__memory_resource/managed_memory_resource.h file@12.8 includes=465,467@12.8
cuda/__memory_resource/memory_resource_base.h file@13.4- includes=0,1763@13.4-
cuda/__memory_resource/pinned_memory_resource.h file@12.8 includes=465,467@12.8
cuda/__memory_resource/properties.h file@12.6- includes=1325@12.6-12.8 includes=1184@12.9-13.0 includes=1160@12.9-13.1 includes=1104,1117@12.9- includes=1197@12.9-13.0,13.2- includes=1105@13.2-
cuda/__memory_resource/resource.h file@12.6- includes=828@12.6-13.0 includes=1632@12.6-13.1 includes=459@12.6- includes=1088,1090,1123,1125,1142@12.9-13.0 includes=596,604@13.2-
cuda/__memory_resource/resource_ref.h file@12.6-13.1 includes=1117@12.6 includes=934@12.6-13.0 includes=466@12.6-13.1 includes=1197@12.8 includes=1203@12.8-13.0 includes=465@12.9-13.1
cuda/__memory_resource/shared_resource.h file@13.2- includes=465@13.2 includes=466,947,1312@13.2- includes=463,1206@13.4-
cuda/__memory_resource/synchronous_resource_adapter.h file@13.2- includes=465@13.2 includes=466,1631@13.2- includes=463@13.4-
cuda/__numeric/add_overflow.h file@13.2- includes=362,475,1102,1109,1182@13.2-
cuda/__numeric/div_overflow.h file@13.2- includes=362,475,1102@13.2-
cuda/__numeric/isclose.h file@13.5- includes=351,356,362,605,681,786,789,880,1201@13.5-
cuda/__numeric/mul_overflow.h file@13.4- includes=356,362,475,681@13.4-
cuda/__numeric/narrow.h file@13.1- includes=854,1123,1204@13.1- includes=1163@13.1,13.3-
cuda/__numeric/overflow_cast.h file@13.0- includes=476,1201@13.0-
cuda/__numeric/overflow_result.h file@13.0- includes=0,1763@13.0-
cuda/__numeric/saturating_add_overflow.h file@13.4- includes=470@13.4-
cuda/__numeric/saturating_div_overflow.h file@13.4- includes=476,918,1163@13.4-
cuda/__numeric/saturating_mul_overflow.h file@13.4- includes=473@13.4-
cuda/__numeric/saturating_overflow_cast.h file@13.4- includes=476,1201@13.4-
cuda/__numeric/saturating_sub_overflow.h file@13.4- includes=482@13.4-
cuda/__numeric/sub_overflow.h file@13.2- includes=475,1102,1182@13.2-
cuda/__ptx/instructions/barrier_cluster.h file@12.6- includes=586,587@12.6- includes=492@12.9-
cuda/__ptx/instructions/cp_async_bulk.h file@12.6- includes=586,587@12.6- includes=496,498@12.9-
cuda/__ptx/instructions/cp_async_bulk_commit_group.h file@12.6- includes=586,587@12.6- includes=497@12.9-
cuda/__ptx/instructions/cp_async_bulk_tensor.h file@12.6- includes=586,587@12.6- includes=501,502,503@12.9-
cuda/__ptx/instructions/cp_async_bulk_wait_group.h file@12.6- includes=586,587@12.6- includes=504@12.9-
cuda/__ptx/instructions/cp_reduce_async_bulk.h file@12.6- includes=586,587@12.6- includes=507,508@12.9- includes=509@13.0-
cuda/__ptx/instructions/cp_reduce_async_bulk_tensor.h file@12.6- includes=586,587@12.6- includes=510@12.9-
cuda/__ptx/instructions/fence.h file@12.6- includes=586,587@12.6- includes=520,521,522,523,524,528,529@12.9- includes=525,526,527@13.4-
cuda/__ptx/instructions/generated/applypriority_async_bulk.h file@13.4-
cuda/__ptx/instructions/generated/barrier_cluster.h file@12.9-
cuda/__ptx/instructions/generated/bfind.h file@13.0-
cuda/__ptx/instructions/generated/bmsk.h file@13.0-
cuda/__ptx/instructions/generated/clusterlaunchcontrol.h file@12.9-
cuda/__ptx/instructions/generated/cp_async_bulk.h file@12.9-
cuda/__ptx/instructions/generated/cp_async_bulk_commit_group.h file@12.9-
cuda/__ptx/instructions/generated/cp_async_bulk_multicast.h file@12.9-
cuda/__ptx/instructions/generated/cp_async_bulk_prefetch.h file@13.4-
cuda/__ptx/instructions/generated/cp_async_bulk_prefetch_tensor.h file@13.4-
cuda/__ptx/instructions/generated/cp_async_bulk_tensor.h file@12.9-
cuda/__ptx/instructions/generated/cp_async_bulk_tensor_gather_scatter.h file@12.9-
cuda/__ptx/instructions/generated/cp_async_bulk_tensor_multicast.h file@12.9-
cuda/__ptx/instructions/generated/cp_async_bulk_wait_group.h file@12.9-
cuda/__ptx/instructions/generated/cp_async_mbarrier_arrive.h file@12.9-
cuda/__ptx/instructions/generated/cp_async_mbarrier_arrive_noinc.h file@12.9-
cuda/__ptx/instructions/generated/cp_reduce_async_bulk.h file@12.9-
cuda/__ptx/instructions/generated/cp_reduce_async_bulk_bf16.h file@12.9-
cuda/__ptx/instructions/generated/cp_reduce_async_bulk_f16.h file@12.9- unread@12.9
cuda/__ptx/instructions/generated/cp_reduce_async_bulk_tensor.h file@12.9-
cuda/__ptx/instructions/generated/elect_sync.h file@13.1-
cuda/__ptx/instructions/generated/exit.h file@13.0-
cuda/__ptx/instructions/generated/fabric_submit.h file@13.4-
cuda/__ptx/instructions/generated/fabric_try_atom.h file@13.5-
cuda/__ptx/instructions/generated/fabric_try_get.h file@13.4-
cuda/__ptx/instructions/generated/fabric_try_pullred.h file@13.4-
cuda/__ptx/instructions/generated/fabric_try_put.h file@13.4-
cuda/__ptx/instructions/generated/fabric_try_red.h file@13.4-
cuda/__ptx/instructions/generated/fabric_wait.h file@13.4-
cuda/__ptx/instructions/generated/fence.h file@12.9-
cuda/__ptx/instructions/generated/fence_mbarrier_init.h file@12.9-
cuda/__ptx/instructions/generated/fence_proxy_alias.h file@12.9-
cuda/__ptx/instructions/generated/fence_proxy_async.h file@12.9-
cuda/__ptx/instructions/generated/fence_proxy_async_generic_sync_restrict.h file@12.9-
cuda/__ptx/instructions/generated/fence_proxy_fabric_fabric_alias.h file@13.4-
cuda/__ptx/instructions/generated/fence_proxy_fabric_generic_alias.h file@13.4-
cuda/__ptx/instructions/generated/fence_proxy_generic_fabric_alias.h file@13.4-
cuda/__ptx/instructions/generated/fence_proxy_tensormap_generic.h file@12.9-
cuda/__ptx/instructions/generated/fence_sync_restrict.h file@12.9-
cuda/__ptx/instructions/generated/get_sreg.h file@12.9-
cuda/__ptx/instructions/generated/getctarank.h file@12.9-
cuda/__ptx/instructions/generated/ld.h file@13.0-
cuda/__ptx/instructions/generated/ldmatrix.h file@13.4-
cuda/__ptx/instructions/generated/mbarrier_arrive.h file@12.9-
cuda/__ptx/instructions/generated/mbarrier_arrive_drop.h file@13.4-
cuda/__ptx/instructions/generated/mbarrier_arrive_expect_tx.h file@12.9-
cuda/__ptx/instructions/generated/mbarrier_arrive_no_complete.h file@12.9-
cuda/__ptx/instructions/generated/mbarrier_check_layout.h file@13.4-
cuda/__ptx/instructions/generated/mbarrier_complete_tx.h file@13.4-
cuda/__ptx/instructions/generated/mbarrier_expect_tx.h file@12.9-
cuda/__ptx/instructions/generated/mbarrier_init.h file@12.9-
cuda/__ptx/instructions/generated/mbarrier_inval.h file@13.2-
cuda/__ptx/instructions/generated/mbarrier_pending_count.h file@13.4-
cuda/__ptx/instructions/generated/mbarrier_test_wait.h file@12.9-
cuda/__ptx/instructions/generated/mbarrier_test_wait_parity.h file@12.9-
cuda/__ptx/instructions/generated/mbarrier_try_wait.h file@12.9-
cuda/__ptx/instructions/generated/mbarrier_try_wait_parity.h file@12.9-
cuda/__ptx/instructions/generated/multimem_ld_reduce.h file@12.9-
cuda/__ptx/instructions/generated/multimem_red.h file@12.9-
cuda/__ptx/instructions/generated/multimem_st.h file@12.9-
cuda/__ptx/instructions/generated/prefetch.h file@13.4-
cuda/__ptx/instructions/generated/prmt.h file@13.0-
cuda/__ptx/instructions/generated/red_async.h file@12.9-
cuda/__ptx/instructions/generated/setmaxnreg.h file@13.2-
cuda/__ptx/instructions/generated/shl.h file@13.0-
cuda/__ptx/instructions/generated/shr.h file@13.0-
cuda/__ptx/instructions/generated/st.h file@13.0-
cuda/__ptx/instructions/generated/st_async.h file@12.9-
cuda/__ptx/instructions/generated/st_bulk.h file@12.9-
cuda/__ptx/instructions/generated/stmatrix.h file@13.4-
cuda/__ptx/instructions/generated/tcgen05_alloc.h file@12.9-
cuda/__ptx/instructions/generated/tcgen05_commit.h file@12.9-
cuda/__ptx/instructions/generated/tcgen05_cp.h file@12.9-
cuda/__ptx/instructions/generated/tcgen05_fence.h file@12.9-
cuda/__ptx/instructions/generated/tcgen05_ld.h file@12.9-
cuda/__ptx/instructions/generated/tcgen05_mma.h file@12.9-
cuda/__ptx/instructions/generated/tcgen05_mma_sp.h file@13.4-
cuda/__ptx/instructions/generated/tcgen05_mma_ws.h file@12.9-
cuda/__ptx/instructions/generated/tcgen05_shift.h file@12.9-
cuda/__ptx/instructions/generated/tcgen05_st.h file@12.9-
cuda/__ptx/instructions/generated/tcgen05_wait.h file@12.9-
cuda/__ptx/instructions/generated/tensormap_cp_fenceproxy.h file@12.9-
cuda/__ptx/instructions/generated/tensormap_replace.h file@12.9-
cuda/__ptx/instructions/generated/trap.h file@13.0-
cuda/__ptx/instructions/get_sreg.h file@12.6- includes=586,587@12.6- includes=530@12.9-
cuda/__ptx/instructions/getctarank.h file@12.6- includes=586,587@12.6- includes=531@12.9-
cuda/__ptx/instructions/mbarrier_arrive.h file@12.6- includes=586,587@12.6- includes=534,536,537@12.9- includes=535@13.4-
cuda/__ptx/instructions/mbarrier_init.h file@12.6- includes=586,587@12.6- includes=541@12.9-
cuda/__ptx/instructions/mbarrier_wait.h file@12.6- includes=586,587@12.6- includes=544,545,546,547@12.9-
cuda/__ptx/instructions/red_async.h file@12.6- includes=586,587@12.6- includes=553@12.9-
cuda/__ptx/instructions/shfl_sync.h file@13.0- includes=575@13.0-13.1 includes=740@13.0-
cuda/__ptx/instructions/st_async.h file@12.6- includes=586,587@12.6- includes=558@12.9-
cuda/__ptx/instructions/tensormap_cp_fenceproxy.h file@12.6- includes=586,587@12.6- includes=572@12.9-
cuda/__ptx/instructions/tensormap_replace.h file@12.6- includes=586,587@12.6- includes=573@12.9-
cuda/__ptx/pragmas/enable_smem_spilling.h file@13.2- includes=0,1763@13.2-
cuda/__ptx/ptx_dot_variants.h file@12.6- includes=1111@12.6-
cuda/__ptx/ptx_helper_functions.h file@12.6- includes=1325,1326@12.6- includes=1107@12.9-
cuda/__random/pcg_engine.h file@13.3- includes=356,753,1311@13.3-
cuda/__random/random_bijection.h file@13.2- includes=1045@13.2- includes=1149@13.4-
cuda/__runtime/types.h file@13.2- includes=0,1763@13.2-
cuda/__semaphore/counting_semaphore.h file@12.9- includes=1312@12.9-
cuda/__stream/get_stream.h file@13.1- includes=596,855@13.1-
cuda/__stream/invalid_stream.h file@13.2- includes=0,1763@13.2-
cuda/__stream/launch_transform.h file@13.2- includes=596,947,969@13.2- includes=1084@13.4-
cuda/__stream/stream.h file@13.1- includes=596@13.1-
cuda/__stream/stream_ref.h file@13.1- includes=375@13.1- includes=593@13.2-
cuda/__type_traits/is_bitwise_comparable.h file@13.4- includes=600,1086,1109,1113@13.4-
cuda/__type_traits/is_floating_point.h file@12.9- includes=1660@12.9 includes=1133@12.9- includes=1656@13.0
cuda/__type_traits/is_trivially_copyable.h file@13.4- includes=1107@13.4 includes=1113,1129,1171,1191,1207@13.4-
cuda/__type_traits/is_vector_type.h file@13.3- includes=0,1763@13.3 includes=601,602,1160,1199,1318@13.4-
cuda/__type_traits/scalar_type.h file@13.4- includes=0,1763@13.4-
cuda/__type_traits/vector_size.h file@13.4- includes=839,1111@13.4-
cuda/__type_traits/vector_type.h file@13.2- unread@13.2 includes=1091,1656@13.3 includes=839,1160@13.4-
cuda/__utility/__basic_any/semiregular.h file@13.1- unread@13.1 includes=1193@13.2-13.4 includes=660,681,1084,1212,1214,1215@13.2- includes=934@13.3-
cuda/__utility/in_range.h file@13.2- includes=598,791@13.2-
cuda/__utility/no_init.h file@13.1- includes=0,1763@13.1-
cuda/__utility/static_for.h file@13.1- includes=1204,1207@13.1-
cuda/__warp/lane_mask.h file@13.1- includes=575@13.1-
cuda/__warp/warp_match_all.h file@13.1- includes=1328@13.1-13.3 includes=351,608@13.1- includes=844@13.4- includes=597,599@13.5-
cuda/__warp/warp_match_any.h file@13.5- includes=351,597,599,608,844@13.5-
cuda/__warp/warp_shuffle.h file@13.0- includes=749@13.0-13.3 includes=351,581@13.0- includes=358@13.4-
cuda/access_property file@13.1- includes=334@13.1-
cuda/algorithm file@13.1- includes=332,333@13.1- includes=1221@13.2-
cuda/annotated_ptr file includes=617@-13.0 includes=1326@12.2-12.4 includes=622@12.5-13.0 includes=351@12.9-13.0 includes=335,336@13.1-
cuda/argument file@13.5- includes=338@13.5-
cuda/atomic file includes=1312@-12.5 includes=846@12.6-12.8 includes=340@12.9-
cuda/barrier file includes=1313 includes=642@12.5,12.9-
cuda/bit file@13.0- includes=348@13.0-13.4 includes=349,1314@13.0-
cuda/buffer file@13.2- includes=363@13.2-13.3 includes=365@13.4-
cuda/cmath file@12.8- includes=1322@12.8- includes=351@12.9 includes=353@13.0 includes=359,360@13.0- includes=352,354,355@13.1- includes=361@13.3-
cuda/devices file@13.1- includes=367,369,370,1636@13.1-
cuda/discard_memory file@12.5- includes=642@12.5 includes=1326@12.5-13.1 includes=1325@12.9-13.0 includes=434@13.1 includes=438,1636@13.2-
cuda/execution file@13.4- includes=378,1605@13.4- includes=377,381@13.5-
cuda/execution.determinism.h file@13.4- unread@13.4-
cuda/execution.guarantee.h file@13.5- unread@13.5-
cuda/execution.output_ordering.h file@13.4- unread@13.4-
cuda/execution.policy.h file@13.4- unread@13.4-
cuda/execution.require.h file@13.4- unread@13.4-
cuda/execution.tie_break.h file@13.5- unread@13.5-
cuda/execution.tune.h file@13.4- unread@13.4-
cuda/functional file includes=1607 includes=1627,1628@12.2-12.5 includes=681,684@12.6 includes=391@12.8- includes=387@12.9-13.1 includes=388,389@12.9-13.2 includes=383@12.9- includes=417,439@13.2- includes=390@13.3- includes=385@13.4-
cuda/hierarchy file@13.2- includes=406@13.2-13.3 includes=398,400@13.2-
cuda/iterator file@13.1- includes=407,408,409,410,412,413,415,416,1610@13.1- includes=411,414,417,418,419@13.2-
cuda/latch file includes=1611
cuda/launch file@13.2- includes=422,423@13.2-
cuda/mdspan file@13.0- includes=427@13.0- includes=425@13.1- includes=429@13.3- includes=430,470,473@13.4-
cuda/memory file@13.1- includes=387,434,435,436@13.1 includes=440@13.1-13.3 includes=443,1615@13.1- includes=437,438,439,441,442,444@13.2-
cuda/memory_pool file@13.2- includes=445,446,448@13.2-13.3 includes=449,450,451@13.4-
cuda/memory_resource file@12.2- includes=1324,1632@12.2-12.5 includes=454,455,456@12.6 includes=457,462,464@12.8 includes=467@12.9-13.1 includes=458@13.1- includes=445,446,448,460,461,468,469@13.2- includes=452@13.3-
cuda/numeric file@13.0- includes=475@13.0-13.1 includes=1617@13.0- includes=474@13.1- includes=470,482@13.2-13.3 includes=471@13.2- includes=472@13.5-
cuda/pipeline file includes=616,617 includes=1320@12.2-12.5
cuda/ptx file@12.4- includes=1654@12.4 includes=1363@12.4-12.5 includes=575@12.6-12.9 includes=483,484,485,486,487,488,489,490,576,577,578,579,580,582,583,584@12.6- includes=495,505,506,540,548,549,550,559,561,562,563,564,565,566,568,569,570,571@12.9- includes=493,494,512,532,552,555,556,557,574,581@13.0- includes=511@13.1- includes=542,554,585@13.2- includes=491,499,500,513,515,516,517,518,519,533,538,539,543,551,560,567,1163,1178@13.4- includes=514@13.5-
cuda/random file@13.3- includes=588,1619@13.3-
cuda/semaphore file includes=1622
cuda/std/__algorithm/adjacent_find.h file@12.6- unread@12.6-12.9 includes=1111@13.0-
cuda/std/__algorithm/all_of.h file@12.6- unread@12.6-12.8 includes=0,1763@12.9-
cuda/std/__algorithm/any_of.h file@12.6- unread@12.6-12.9 includes=0,1763@13.0-
cuda/std/__algorithm/binary_search.h file@12.6- unread@12.6-12.9 includes=679@13.0-
cuda/std/__algorithm/clamp.h file@12.6- unread@12.6-12.8 includes=1111@12.9-
cuda/std/__algorithm/copy.h file@12.6- includes=1169@12.6 includes=1588@12.6-12.9 includes=677,890@12.6- includes=1122@12.6-13.0,13.3- includes=1326@12.8-13.0 includes=1171@12.8-13.2 includes=1327@12.9- includes=1210@13.4-
cuda/std/__algorithm/copy_backward.h file@12.6- unread@12.6-12.9 includes=650@13.0-
cuda/std/__algorithm/copy_if.h file@12.6- unread@12.6-12.9 includes=0,1763@13.0-
cuda/std/__algorithm/copy_n.h file@12.6- unread@12.6 includes=650@12.8-
cuda/std/__algorithm/count.h file@12.6- unread@12.6 includes=901@12.8-
cuda/std/__algorithm/count_if.h file@12.6- unread@12.6-12.9 includes=901@13.0-
cuda/std/__algorithm/equal.h file@12.6- includes=890@12.6-
cuda/std/__algorithm/equal_range.h file@12.6- unread@12.6-12.9 includes=679,736,1210@13.0-
cuda/std/__algorithm/fill.h file@12.6- unread@12.6 includes=659@12.8-
cuda/std/__algorithm/fill_n.h file@12.6- includes=901,1198@12.6-
cuda/std/__algorithm/find.h file@12.6- unread@12.6 includes=864@12.8-
cuda/std/__algorithm/find_end.h file@12.6- unread@12.6 includes=901@12.8-
cuda/std/__algorithm/find_first_of.h file@12.6- unread@12.6 includes=1111@12.8-
cuda/std/__algorithm/find_if.h file@12.6- unread@12.6 includes=1650@12.8 includes=0,1763@12.9-
cuda/std/__algorithm/find_if_not.h file@12.6- unread@12.6-12.9 includes=0,1763@13.0-
cuda/std/__algorithm/for_each.h file@12.6- unread@12.6-12.9 includes=0,1763@13.0-
cuda/std/__algorithm/for_each_n.h file@12.6- unread@12.6-12.9 includes=1107,1198@13.0- includes=1133@13.2-
cuda/std/__algorithm/generate.h file@12.6- unread@12.6-12.9 includes=0,1763@13.0-
cuda/std/__algorithm/generate_n.h file@12.6- unread@12.6-12.9 includes=1107,1198@13.0- includes=1133@13.2-
cuda/std/__algorithm/in_fun_result.h file@13.2- includes=824,1209@13.2-
cuda/std/__algorithm/includes.h file@12.6- unread@12.6-12.9 includes=863,901@13.0-
cuda/std/__algorithm/is_heap.h file@12.6- unread@12.6-12.9 includes=672@13.0-
cuda/std/__algorithm/is_heap_until.h file@12.6- unread@12.6-12.9 includes=901@13.0-
cuda/std/__algorithm/is_partitioned.h file@12.6- unread@12.6-12.9 includes=0,1763@13.0-
cuda/std/__algorithm/is_permutation.h file@12.6- unread@12.6-12.9 includes=890@13.0-
cuda/std/__algorithm/is_sorted.h file@12.6- unread@12.6-12.9 includes=676@13.0-
cuda/std/__algorithm/is_sorted_until.h file@12.6- unread@12.6-12.9 includes=901@13.0-
cuda/std/__algorithm/iter_swap.h file@12.6- includes=1212@12.6- includes=1204@13.1-
cuda/std/__algorithm/lexicographical_compare.h file@12.6- includes=1122@12.6-12.8 includes=901@12.6-
cuda/std/__algorithm/lower_bound.h file@12.6- unread@12.6-12.9 includes=677,863,890@13.0-
cuda/std/__algorithm/make_heap.h file@12.6- unread@12.6-12.9 includes=677,890@13.0-
cuda/std/__algorithm/max.h file@12.6- includes=682,1608@12.6-
cuda/std/__algorithm/max_element.h file@12.6- includes=1122@12.6-12.8 includes=901@12.6-
cuda/std/__algorithm/merge.h file@12.6- unread@12.6-12.9 includes=650@13.0-
cuda/std/__algorithm/min.h file@12.6- includes=685,1608@12.6-
cuda/std/__algorithm/min_element.h file@12.6- includes=1122@12.6-12.8 includes=863,901@12.6-
cuda/std/__algorithm/minmax.h file@12.6- unread@12.6-12.9 includes=687,1608@13.0-
cuda/std/__algorithm/minmax_element.h file@12.6- unread@12.6-12.9 includes=863,1210@13.0-
cuda/std/__algorithm/mismatch.h file@12.6- unread@12.6-12.9 includes=1210@13.0-
cuda/std/__algorithm/move.h file@12.6- unread@12.6 includes=677,890,1171@12.8-13.0 includes=1210@12.8-13.3 includes=650@13.1-
cuda/std/__algorithm/move_backward.h file@12.6- unread@12.6 includes=677,890,1171@12.8-13.0 includes=1210@12.8-13.3 includes=650@13.1-
cuda/std/__algorithm/next_permutation.h file@12.6- unread@12.6-12.9 includes=715,1210@13.0-
cuda/std/__algorithm/none_of.h file@12.6- unread@12.6-12.9 includes=0,1763@13.0-
cuda/std/__algorithm/partial_sort.h file@12.6- unread@12.6-12.9 includes=680,730@13.0-
cuda/std/__algorithm/partial_sort_copy.h file@12.6- unread@12.6-12.9 includes=680,730,863,1210@13.0-
cuda/std/__algorithm/partition.h file@12.6- unread@12.6-12.9 includes=677,890,1210@13.0-
cuda/std/__algorithm/partition_copy.h file@12.6- unread@12.6-12.9 includes=1210@13.0-
cuda/std/__algorithm/partition_point.h file@12.6- unread@12.6-12.9 includes=890@13.0-
cuda/std/__algorithm/pop_heap.h file@12.6- unread@12.6-12.9 includes=700@13.0-
cuda/std/__algorithm/prev_permutation.h file@12.6- unread@12.6-12.9 includes=715,1210@13.0-
cuda/std/__algorithm/push_heap.h file@12.6- unread@12.6-12.9 includes=677,890,1125@13.0-
cuda/std/__algorithm/ranges_find_if.h file@13.3- includes=863,868,910,1053@13.3-
cuda/std/__algorithm/ranges_find_if_not.h file@13.3- includes=701@13.3-
cuda/std/__algorithm/ranges_for_each.h file@13.2- includes=669,863,910,1053@13.2-
cuda/std/__algorithm/ranges_for_each_n.h file@13.2- includes=669,863,910,1051@13.2-
cuda/std/__algorithm/ranges_min.h file@13.1- includes=685,868,910,1051@13.1-
cuda/std/__algorithm/ranges_min_element.h file@13.1- includes=685,868,910,1053@13.1-
cuda/std/__algorithm/remove.h file@12.6- unread@12.6 includes=660,1209@12.8-
cuda/std/__algorithm/remove_copy.h file@12.6- unread@12.6-12.9 includes=0,1763@13.0-
cuda/std/__algorithm/remove_copy_if.h file@12.6- unread@12.6-12.9 includes=0,1763@13.0-
cuda/std/__algorithm/remove_if.h file@12.6- unread@12.6 includes=663,1209@12.8-
cuda/std/__algorithm/replace.h file@12.6- unread@12.6-12.9 includes=0,1763@13.0-
cuda/std/__algorithm/replace_copy.h file@12.6- unread@12.6-12.9 includes=0,1763@13.0-
cuda/std/__algorithm/replace_copy_if.h file@12.6- unread@12.6-12.9 includes=0,1763@13.0-
cuda/std/__algorithm/replace_if.h file@12.6- unread@12.6-12.9 includes=0,1763@13.0-
cuda/std/__algorithm/reverse.h file@12.6- unread@12.6-12.9 includes=677,890@13.0-
cuda/std/__algorithm/reverse_copy.h file@12.6- unread@12.6-12.9 includes=0,1763@13.0-
cuda/std/__algorithm/rotate.h file@12.6- unread@12.6 includes=689,690,732,1174@12.8-
cuda/std/__algorithm/rotate_copy.h file@12.6- unread@12.6-12.9 includes=650@13.0-
cuda/std/__algorithm/sample.h file@13.2- includes=677,684,890,1045@13.2-
cuda/std/__algorithm/search.h file@12.6- includes=863,883,1210@12.6-
cuda/std/__algorithm/search_n.h file@12.6- unread@12.6-12.9 includes=901,1198@13.0-
cuda/std/__algorithm/set_difference.h file@12.6- unread@12.6-12.9 includes=1210@13.0-13.3 includes=650,863@13.0-
cuda/std/__algorithm/set_intersection.h file@12.6- unread@12.6-12.9 includes=677,890@13.0-
cuda/std/__algorithm/set_symmetric_difference.h file@12.6- unread@12.6-12.9 includes=1210@13.0-13.3 includes=650@13.0-
cuda/std/__algorithm/set_union.h file@12.6- unread@12.6-12.9 includes=1210@13.0-13.3 includes=650@13.0-
cuda/std/__algorithm/shift_left.h file@12.6- unread@12.6-12.9 includes=689@13.0-
cuda/std/__algorithm/shift_right.h file@12.6- unread@12.6-12.9 includes=689,690,732@13.0-
cuda/std/__algorithm/shuffle.h file@13.2- includes=677,890,1045@13.2-
cuda/std/__algorithm/sort.h file@13.2- unread@13.2-13.3 includes=685,693,747,750,867,868,1210@13.4-
cuda/std/__algorithm/sort_heap.h file@12.6- unread@12.6-12.9 includes=698@13.0-
cuda/std/__algorithm/stable_partition.h file@13.2- unread@13.2-13.3 includes=717,943,945,947@13.4-
cuda/std/__algorithm/swap_ranges.h file@12.6- includes=677,890,1210@12.6-
cuda/std/__algorithm/transform.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__algorithm/unique.h file@12.6- unread@12.6-12.9 includes=645,677,890,1210@13.0-
cuda/std/__algorithm/unique_copy.h file@12.6- unread@12.6-12.9 includes=677,890,1210@13.0-
cuda/std/__algorithm/upper_bound.h file@12.6- unread@12.6-12.9 includes=677,863,890@13.0-
cuda/std/__atomic/order.h file@12.6- includes=1198@12.6- includes=1160@13.2-
cuda/std/__atomic/scopes.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__barrier/barrier.h file@12.9- includes=854@12.9-13.3 includes=947,1312@12.9-
cuda/std/__bit/bit_cast.h file@12.8- includes=1588@12.8-12.9 includes=1171,1172@12.8-13.3 includes=1660@12.9 includes=1107@12.9-13.1 includes=1656@13.0 includes=1328@13.0-13.4 includes=599,1127@13.4- includes=844@13.5-
cuda/std/__bit/bit_compress.h file@13.5- includes=350,744,746@13.5-
cuda/std/__bit/bit_expand.h file@13.5- includes=350,744,746@13.5-
cuda/std/__bit/bit_repeat.h file@13.5- includes=350@13.5-
cuda/std/__bit/bit_reverse.h file@13.5- includes=348@13.5-
cuda/std/__bit/byteswap.h file@12.9- includes=749,1326@12.9 includes=1122@12.9-13.0 includes=1183@12.9-13.1 includes=552,586,587@13.0-13.1 includes=1612@13.0-
cuda/std/__bit/countl.h file@12.8- includes=753@12.8-12.9 includes=1326@12.9 includes=1122@12.9-13.0 includes=1103@13.0-13.1 includes=1612@13.0-
cuda/std/__bit/countr.h file@12.8- includes=1612@12.8- includes=1326@12.9 includes=1122@12.9-13.0 includes=1103@13.0-13.1
cuda/std/__bit/endian.h file@12.8- includes=1650@12.8 includes=0,1763@12.9-
cuda/std/__bit/has_single_bit.h file@12.8- includes=1107,1111@12.8-12.9 includes=751@13.0-
cuda/std/__bit/integral.h file@12.8- includes=746@12.8- includes=586,587@13.0-13.1 includes=493,555,556,681@13.0-
cuda/std/__bit/popcount.h file@12.8- includes=1612@12.8- includes=1326@12.9 includes=1122@12.9-13.0 includes=1103@13.0-13.1
cuda/std/__bit/reference.h file@12.8- includes=653,659,684,747,751,940@12.8-
cuda/std/__bit/rotate.h file@12.8- includes=1612@12.8-13.4 includes=1122@13.0 includes=357@13.1-13.4 includes=918@13.5-
cuda/std/__bit/shl.h file@13.5- includes=362,555,556,1109,1201@13.5-
cuda/std/__bit/shr.h file@13.5- includes=362,555,556,1109,1201@13.5-
cuda/std/__charconv/chars_format.h file@13.1- unread@13.1-13.2 includes=1213@13.3-
cuda/std/__charconv/from_chars.h file@13.2- unread@13.2 includes=362,756,758,918@13.3-
cuda/std/__charconv/from_chars_result.h file@13.1- unread@13.1-13.2 includes=1081@13.3-
cuda/std/__charconv/to_chars.h file@13.1- unread@13.1-13.2 includes=1326@13.3-13.4 includes=362,756,760@13.3- includes=351,353,358,1109@13.5-
cuda/std/__charconv/to_chars_result.h file@13.1- unread@13.1-13.2 includes=1081@13.3-
cuda/std/__chrono/calendar.h file@13.2- includes=771@13.2-
cuda/std/__chrono/day.h file@13.2- includes=763@13.2-
cuda/std/__chrono/duration.h file@13.2- includes=1102,1124,1612,1621@13.2-
cuda/std/__chrono/file_clock.h file@13.2- includes=771,1329@13.2-
cuda/std/__chrono/hh_mm_ss.h file@13.3- includes=771@13.3-
cuda/std/__chrono/high_resolution_clock.h file@13.2- includes=770@13.2-
cuda/std/__chrono/month.h file@13.2- includes=763@13.2-
cuda/std/__chrono/month_day.h file@13.3- includes=761,762,767@13.3-
cuda/std/__chrono/month_weekday.h file@13.3- includes=767,772@13.3-
cuda/std/__chrono/system_clock.h file@13.2- includes=771,1329@13.2-
cuda/std/__chrono/time_point.h file@13.2- includes=763@13.2-
cuda/std/__chrono/weekday.h file@13.3- includes=761,770@13.3-
cuda/std/__chrono/year.h file@13.2- includes=763@13.2-
cuda/std/__chrono/year_month.h file@13.3- includes=767,773@13.3-
cuda/std/__chrono/year_month_day.h file@13.3- includes=768,770,774@13.3-
cuda/std/__chrono/year_month_weekday.h file@13.3- includes=769,775@13.3-
cuda/std/__cmath/abs.h file@12.9- includes=0,1763@12.9 includes=1122@13.0 includes=803@13.0-13.1 includes=1180@13.2-13.3 includes=1612@13.2- includes=1656@13.4-
cuda/std/__cmath/copysign.h file@13.0- includes=790,1163@13.0-13.1 includes=1180@13.2-13.3 includes=1612@13.2- includes=1656@13.4-
cuda/std/__cmath/error_functions.h file@13.2- includes=1103,1180@13.2-13.3 includes=740,1318,1656@13.2- includes=1321@13.5-
cuda/std/__cmath/exponential_functions.h file@13.0- includes=1612@13.0 includes=1103@13.0-13.1 includes=1202@13.0-13.3 includes=740,1318,1656@13.1 includes=777,790@13.2-
cuda/std/__cmath/fdim.h file@13.2- includes=1103,1180@13.2-13.3 includes=740,1318,1656@13.2- includes=1321@13.5-
cuda/std/__cmath/fma.h file@13.1- includes=1325@13.1 includes=1107,1114,1160,1202,1656@13.1-
cuda/std/__cmath/fpclassify.h file@12.9- includes=740@12.9 includes=790@13.0-
cuda/std/__cmath/gamma.h file@13.0- includes=1107,1136,1656@13.0-
cuda/std/__cmath/hyperbolic_functions.h file@13.0- includes=1107,1136,1656@13.0-
cuda/std/__cmath/hypot.h file@13.0- includes=777@13.0-13.1 includes=780,795,801@13.0-
cuda/std/__cmath/inverse_hyperbolic_functions.h file@13.0- includes=1107,1136,1656@13.0-
cuda/std/__cmath/inverse_trigonometric_functions.h file@13.0- includes=1325@13.0-13.1 includes=1107,1114,1160,1202,1656@13.0-
cuda/std/__cmath/isfinite.h file@13.0- includes=790@13.0-
cuda/std/__cmath/isinf.h file@13.0- includes=791@13.0- includes=1612@13.2-
cuda/std/__cmath/isnan.h file@13.0- includes=751@13.0-13.1 includes=1103,1180@13.2-13.3 includes=740,1133,1318,1656@13.2- includes=1321@13.5-
cuda/std/__cmath/isnormal.h file@13.0- includes=783@13.0-
cuda/std/__cmath/lerp.h file@12.9- includes=1650@12.9 includes=1325@12.9-13.1 includes=1107,1114,1160,1202@12.9- includes=1656@13.0-
cuda/std/__cmath/logarithms.h file@12.9- includes=1107,1136,1326,1650@12.9 includes=1612@13.0 includes=1103@13.0-13.1 includes=740,1318,1656@13.1 includes=777,783@13.2-
cuda/std/__cmath/min_max.h file@12.9- includes=1650@12.9 includes=1107,1160,1325@12.9-13.1 includes=1202@12.9-13.3 includes=1114@12.9- includes=1656@13.0-13.1 includes=598,791@13.2-
cuda/std/__cmath/modulo.h file@13.1- includes=778,802@13.1-
cuda/std/__cmath/nan.h file@13.2- includes=1612@13.2-
cuda/std/__cmath/nvbf16.h file@12.9-13.1 includes=1326,1650@12.9 includes=778@13.0-13.1
cuda/std/__cmath/nvfp16.h file@12.9-13.1 includes=1326,1654@12.9 includes=778@13.0-13.1
cuda/std/__cmath/remainder.h file@13.1- includes=1325@13.1 includes=1107,1114,1160,1202,1656@13.1-
cuda/std/__cmath/roots.h file@13.0- includes=1107,1136,1656@13.0-
cuda/std/__cmath/rounding_functions.h file@13.0- includes=1325@13.0-13.1 includes=1107,1114,1160,1202,1656@13.0-
cuda/std/__cmath/signbit.h file@13.0- includes=1103,1163@13.0-13.1 includes=1612@13.0- includes=1180@13.2-13.3 includes=1656@13.4-
cuda/std/__cmath/traits.h file@12.9- includes=783@12.9 includes=1202@12.9-13.3 includes=1163@12.9- includes=791@13.0-
cuda/std/__cmath/trigonometric_functions.h file@13.0- includes=1107,1136,1326,1656@13.0-
cuda/std/__complex/arg.h file@13.1- includes=807@13.1-
cuda/std/__complex/complex.h file@13.1- includes=1090@13.1-13.4 includes=874,1322@13.1- includes=1147,1148,1149@13.4-
cuda/std/__complex/exponential_functions.h file@13.1- includes=814,815,1616@13.1 includes=812@13.1-
cuda/std/__complex/hyperbolic_functions.h file@13.1- includes=807@13.1- includes=361@13.3- includes=1616@13.4-
cuda/std/__complex/inverse_hyperbolic_functions.h file@13.1- includes=808,816@13.1-
cuda/std/__complex/inverse_trigonometric_functions.h file@13.1- includes=810@13.1-
cuda/std/__complex/logarithms.h file@13.1- includes=806,813@13.1- includes=814,815,1616@13.2-
cuda/std/__complex/math.h file@13.1- includes=807@13.1- includes=361@13.3-
cuda/std/__complex/nvbf16.h file@12.6- includes=1322,1323@12.6-13.0 includes=874@12.9-13.0 includes=818@13.1-
cuda/std/__complex/nvfp16.h file@12.6- includes=1322,1323@12.6-13.0 includes=874@12.9-13.0 includes=818@13.1-
cuda/std/__complex/roots.h file@13.1- includes=806@13.1 includes=813@13.1-
cuda/std/__complex/trigonometric_functions.h file@13.1- includes=809@13.1-
cuda/std/__complex/tuple.h file@13.1- includes=807@13.1-
cuda/std/__concepts/arithmetic.h file@12.6- includes=1163@12.6-
cuda/std/__concepts/assignable.h file@12.6- includes=821,1204@12.6-
cuda/std/__concepts/common_reference_with.h file@12.6- includes=824,834,1101@12.6-
cuda/std/__concepts/common_with.h file@12.6- includes=821@12.6-
cuda/std/__concepts/constructible.h file@12.6- includes=1123@12.6-13.1 includes=824,827,1094@12.6- includes=834,1145@13.2-
cuda/std/__concepts/convertible_to.h file@12.6- includes=1124@12.6-
cuda/std/__concepts/copyable.h file@12.6- includes=830@12.6-
cuda/std/__concepts/derived_from.h file@12.6- includes=1095,1117,1124@12.6-
cuda/std/__concepts/destructible.h file@12.6- includes=1199@12.6-12.8 includes=1150,1154@12.6- includes=1107@12.9-
cuda/std/__concepts/equality_comparable.h file@12.6- includes=821,1204@12.6-
cuda/std/__concepts/invocable.h file@12.6- includes=864@12.6-
cuda/std/__concepts/movable.h file@12.6- includes=836@12.6-
cuda/std/__concepts/predicate.h file@12.6- includes=824,829@12.6-
cuda/std/__concepts/regular.h file@12.6- includes=828,835@12.6-
cuda/std/__concepts/relation.h file@12.6- includes=831@12.6-
cuda/std/__concepts/same_as.h file@12.6- includes=1160@12.6-
cuda/std/__concepts/semiregular.h file@12.6- includes=825@12.6-
cuda/std/__concepts/swappable.h file@12.6- includes=820,823,1108,1151,1203@12.6- includes=1197@12.6-13.0,13.2-
cuda/std/__concepts/totally_ordered.h file@12.6- includes=828@12.6-
cuda/std/__cstddef/byte.h file@12.9- includes=1136@12.9-
cuda/std/__cstddef/types.h file@12.9- includes=0,1763@12.9-
cuda/std/__cstdlib/abs.h file@12.9- includes=0,1763@12.9-
cuda/std/__cstdlib/aligned_alloc.h file@13.0- includes=843@13.0- includes=1328@13.2-
cuda/std/__cstdlib/div.h file@12.9- includes=0,1763@12.9-
cuda/std/__cstdlib/malloc.h file@13.0- includes=839@13.0 includes=1328@13.0-13.1 includes=356,845@13.2-
cuda/std/__cstring/memcpy.h file@13.2- includes=1321@13.2 includes=434,575@13.2-
cuda/std/__cstring/memset.h file@13.2- includes=1321@13.2 includes=434,575@13.2-
cuda/std/__cuda/atomic.h file@12.6-12.8 includes=1312@12.6-12.8
cuda/std/__cuda/barrier.h file@12.6-12.8 includes=1587@12.6 includes=642,737,738,1210,1316,1320,1588,1592@12.6-12.8 includes=1327@12.8
cuda/std/__cuda/cmath_nvbf16.h file@12.6-12.8 includes=1326@12.6-12.8
cuda/std/__cuda/cmath_nvfp16.h file@12.6-12.8 includes=1326@12.6-12.8
cuda/std/__cuda/cstddef_prelude.h file@12.6-12.8 includes=1650@12.6-12.8
cuda/std/__cuda/latch.h file@12.6-12.8 includes=1650@12.6-12.8
cuda/std/__cuda/semaphore.h file@12.6-12.8 includes=1650@12.6-12.8
cuda/std/__exception/cuda_error.h file@12.6- includes=854@12.6- includes=1623@13.1- includes=839@13.3-
cuda/std/__exception/terminate.h file@12.6- includes=1587@12.6 includes=1327@12.8-13.2 includes=0,1763@13.3-
cuda/std/__execution/env.h file@13.1- includes=869@13.1-13.3 includes=826,1084,1152,1207@13.1- includes=1105@13.4-
cuda/std/__execution/policy.h file@13.2- includes=1198,1326@13.2 includes=749@13.3- includes=453,458,592,595@13.4-
cuda/std/__expected/bad_expected_access.h file@12.6- includes=854,1204,1209@12.6-
cuda/std/__expected/expected.h file@12.6- includes=1173@12.6 includes=1088,1090@12.6-13.1 includes=829,857,859,860,940,1124,1125,1127,1147,1148,1149,1169,1170,1175,1200,1203,1212@12.6-
cuda/std/__expected/unexpect.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__expected/unexpected.h file@12.6- includes=1154,1165,1181,1204,1206,1209,1608@12.6-
cuda/std/__functional/binary_negate.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__functional/bind_front.h file@12.6- includes=1626@12.6-
cuda/std/__functional/identity.h file@12.6- includes=869@12.6-
cuda/std/__functional/invoke.h file@12.6- includes=1181@12.6-12.8 includes=1094@12.6-13.1 includes=1105,1117,1140,1204@12.6- includes=1096@12.9-13.1 includes=1107,1202@13.2-
cuda/std/__functional/mem_fn.h file@12.6- includes=864@12.6-
cuda/std/__functional/not_fn.h file@12.6- includes=1626@12.6-12.9 includes=864,1143,1209@13.0-
cuda/std/__functional/operations.h file@12.6- includes=1204@12.6-
cuda/std/__functional/ranges_operations.h file@12.6- includes=837@12.6-
cuda/std/__functional/reference_wrapper.h file@12.6- includes=864,934@12.6-
cuda/std/__functional/unary_negate.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__functional/unwrap_ref.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-13.0 includes=1105@13.1-
cuda/std/__fwd/extents.h file@13.4- includes=877@13.4-
cuda/std/__fwd/format.h file@13.2- unread@13.2 includes=0,1763@13.3-13.4 includes=1197@13.5-
cuda/std/__fwd/get.h file@12.6- includes=1088@12.6-13.4 includes=880@12.6-
cuda/std/__fwd/ios.h file@13.2- includes=0,1763@13.2-
cuda/std/__fwd/mdspan.h file@13.0- includes=1199@13.0- includes=839@13.2-13.3 includes=872@13.4-
cuda/std/__fwd/span.h file@12.6- includes=1325@12.6-
cuda/std/__fwd/string.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__fwd/string_view.h file@12.6- unread@12.6-13.0 includes=0,1763@13.1-
cuda/std/__fwd/subrange.h file@12.6- includes=886@12.6-
cuda/std/__fwd/variant.h file@13.2- includes=0,1763@13.2-
cuda/std/__iterator/access.h file@12.6- includes=1325@12.6-
cuda/std/__iterator/advance.h file@12.6- includes=1587@12.6 includes=886,1198@12.6- includes=1327@12.8
cuda/std/__iterator/back_insert_iterator.h file@12.6- includes=900,901,934@12.6-
cuda/std/__iterator/common_iterator.h file@13.4- includes=899,940,1127,1147,1148,1149,1165,1169,1170,1175@13.4-
cuda/std/__iterator/concepts.h file@12.6- includes=826@12.6-13.4 includes=832,833,898,942@12.6-
cuda/std/__iterator/counted_iterator.h file@13.1- includes=822,889,899,1149@13.1-
cuda/std/__iterator/data.h file@12.6- includes=1325,1608@12.6-
cuda/std/__iterator/default_sentinel.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__iterator/distance.h file@12.6- includes=1051@12.6-
cuda/std/__iterator/empty.h file@12.6- includes=1325,1608@12.6-
cuda/std/__iterator/front_insert_iterator.h file@12.6- includes=900,901,934@12.6-
cuda/std/__iterator/incrementable_traits.h file@12.6- includes=1103,1199@12.6-12.8 includes=819,834,1154,1182@12.6- includes=1202@12.6-12.8,13.2- includes=1191@13.2-
cuda/std/__iterator/indirectly_comparable.h file@12.6- includes=863,910@12.6-
cuda/std/__iterator/insert_iterator.h file@12.6- includes=900,901,934@12.6-
cuda/std/__iterator/istream_iterator.h file@12.6- includes=1592@12.6-13.1 includes=889,900,901,934@12.6- includes=875@13.2-
cuda/std/__iterator/istreambuf_iterator.h file@12.6- includes=1592@12.6-13.1 includes=889,900,901@12.6- includes=875@13.2-
cuda/std/__iterator/iter_move.h file@12.6- includes=901@12.6-
cuda/std/__iterator/iter_swap.h file@12.6- includes=886@12.6-
cuda/std/__iterator/iterator.h file@12.6- includes=1325@12.6-
cuda/std/__iterator/iterator_traits.h file@12.6- includes=825,837,911@12.6-
cuda/std/__iterator/mergeable.h file@12.6- includes=863,868,910@12.6-
cuda/std/__iterator/move_iterator.h file@12.6- includes=1587@12.6 includes=899,904@12.6- includes=1327@12.8 includes=1127,1146,1148,1149@13.2-
cuda/std/__iterator/move_sentinel.h file@12.6- includes=835@12.6-
cuda/std/__iterator/next.h file@12.6- includes=883@12.6-
cuda/std/__iterator/ostream_iterator.h file@12.6- includes=1592@12.6-13.1 includes=900,901,934@12.6- includes=875@13.2-
cuda/std/__iterator/ostreambuf_iterator.h file@12.6- includes=1592@12.6-13.1 includes=900,901@12.6- includes=875@13.2-
cuda/std/__iterator/permutable.h file@12.6- includes=899@12.6-
cuda/std/__iterator/prev.h file@12.6- includes=883@12.6-
cuda/std/__iterator/projected.h file@12.6- includes=886@12.6-
cuda/std/__iterator/readable_traits.h file@12.6- includes=893,1192@12.6-
cuda/std/__iterator/reverse_access.h file@12.6- includes=913,1608@12.6-
cuda/std/__iterator/reverse_iterator.h file@12.6- includes=899,900,905,909,1148@12.6- includes=1127,1146,1149@13.2-
cuda/std/__iterator/size.h file@12.6- includes=1102,1182@12.6-
cuda/std/__iterator/sortable.h file@12.6- includes=863,868,908,910@12.6-
cuda/std/__iterator/unreachable_sentinel.h file@12.6- includes=886@12.6-
cuda/std/__latch/latch.h file@12.9- includes=1312@12.9-
cuda/std/__limits/numeric_limits.h file@13.0- includes=740@13.0- includes=1321@13.0,13.5- includes=1318@13.1- includes=1183@13.2-
cuda/std/__linalg/conj_if_needed.h file@13.0- includes=1323@13.0-
cuda/std/__linalg/conjugate_transposed.h file@13.0- includes=921,923@13.0-
cuda/std/__linalg/conjugated.h file@13.0- includes=919,1614@13.0-
cuda/std/__linalg/scaled.h file@13.0- includes=1614@13.0-
cuda/std/__linalg/transposed.h file@13.0- includes=1614@13.0-
cuda/std/__mdspan/aligned_accessor.h file@13.0- includes=1154@13.0-13.3 includes=925,938@13.0-
cuda/std/__mdspan/default_accessor.h file@12.6- includes=1124@12.6- includes=1107@12.9 includes=1112@13.0- includes=876@13.1-
cuda/std/__mdspan/extents.h file@12.6- includes=1624@12.6- includes=1129,1173@12.9 includes=1324@13.0- includes=876@13.2- includes=1109,1201@13.4-
cuda/std/__mdspan/full_extent_t.h file@12.6-12.9 includes=1180,1202@12.6-12.9 includes=1107@12.9
cuda/std/__mdspan/layout_stride.h file@12.6- includes=1617@12.6-12.9 includes=926@12.6- includes=876@13.0-13.1 includes=1129@13.0-13.3 includes=1200@13.0-
cuda/std/__mdspan/mdspan.h file@12.6- includes=928@12.6-12.9 includes=925,1200@12.6- includes=646,863@12.9 includes=1185@12.9- includes=876@13.0 includes=1129@13.0-13.3 includes=926@13.0-
cuda/std/__mdspan/submdspan.h file@12.6-12.9 includes=927,929,1626@12.6-12.9
cuda/std/__mdspan/submdspan_extents.h file@13.0- includes=932@13.0-
cuda/std/__mdspan/submdspan_helper.h file@13.0- includes=876@13.0-13.1 includes=926,1626@13.0-
cuda/std/__mdspan/submdspan_mapping.h file@13.0- includes=928,929,931@13.0-
cuda/std/__memory/addressof.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__memory/align.h file@12.6- unread@12.6-12.8 includes=1325,1326@12.9-13.0 includes=358@13.1-13.3 includes=938@13.1-
cuda/std/__memory/allocator_arg_t.h file@12.6- includes=946,1123,1204@12.6-
cuda/std/__memory/allocator_traits.h file@12.6- includes=1588@12.6-12.8 includes=940,942,1612@12.6- includes=1183@12.9-13.1 includes=1129@12.9-13.3 includes=1143,1175@12.9- includes=1328@13.5-
cuda/std/__memory/assume_aligned.h file@12.9- includes=1122,1325,1326@12.9 includes=749@12.9-13.3 includes=358@13.4 includes=941@13.5-
cuda/std/__memory/compressed_pair.h file@12.6- includes=874,1127,1129,1132,1149,1165,1211@12.6-
cuda/std/__memory/construct_at.h file@12.6- includes=1199@12.6-12.8 includes=1122@12.6-13.2 includes=882,934,1168,1174,1204,1209@12.6- includes=1173@12.8- includes=1115@13.2-
cuda/std/__memory/is_sufficiently_aligned.h file@13.0- unread@13.0-13.1 includes=358@13.2-13.3 includes=440@13.4-
cuda/std/__memory/pointer_traits.h file@12.6- includes=1199@12.6-12.8 includes=1104,1105,1119,1202@12.6-13.4 includes=934@12.6- includes=826,901@13.5-
cuda/std/__memory/temporary_buffer.h file@12.6- unread@12.6-12.9 includes=854,947,1612@13.0-13.1 includes=900,1100,1210@13.0- includes=1321@13.2-
cuda/std/__memory/uninitialized_algorithms.h file@12.6- unread@12.6 includes=650@12.8-13.0 includes=854@12.8-13.3 includes=689,937,947@12.8- includes=1169,1170@12.9-
cuda/std/__memory/unique_ptr.h file@12.6- includes=867,937,939,1210@12.6- includes=1326@12.9 includes=1198@12.9-13.1 includes=1212@12.9-
cuda/std/__memory/uses_allocator.h file@12.6- includes=1199@12.6-12.8 includes=1124@12.6-
cuda/std/__new/launder.h file@12.6- includes=1134,1160,1190@12.6-
cuda/std/__numeric/accumulate.h file@12.6- includes=1209@12.6-
cuda/std/__numeric/adjacent_difference.h file@12.6- includes=901@12.6-
cuda/std/__numeric/exclusive_scan.h file@12.6- includes=867,1209@12.6-
cuda/std/__numeric/gcd_lcm.h file@12.6- includes=1612@12.6- includes=1163,1183@12.9-13.0 includes=1102@12.9- includes=362@13.1-
cuda/std/__numeric/inclusive_scan.h file@12.6- includes=867,901@12.6-
cuda/std/__numeric/inner_product.h file@12.6- includes=1209@12.6-
cuda/std/__numeric/iota.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__numeric/midpoint.h file@12.6- includes=1612@12.6- includes=1183@12.9-13.1 includes=1154,1193@12.9- includes=1180@13.2-13.3
cuda/std/__numeric/partial_sum.h file@12.6- includes=901@12.6-
cuda/std/__numeric/reduce.h file@12.6- includes=867,901@12.6-
cuda/std/__numeric/saturating_add.h file@13.4- includes=477,959@13.4-
cuda/std/__numeric/saturating_cast.h file@13.4- includes=480@13.4-
cuda/std/__numeric/saturating_div.h file@13.4- includes=478@13.4-
cuda/std/__numeric/saturating_mul.h file@13.4- includes=479@13.4-
cuda/std/__numeric/saturating_sub.h file@13.4- includes=481,959@13.4-
cuda/std/__numeric/transform_exclusive_scan.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__numeric/transform_inclusive_scan.h file@12.6- includes=901@12.6-
cuda/std/__numeric/transform_reduce.h file@12.6- includes=867,901@12.6-
cuda/std/__optional/bad_optional_access.h file@13.1- includes=854@13.1-
cuda/std/__optional/make_optional.h file@13.1- includes=969@13.1-
cuda/std/__optional/nullopt.h file@13.1- includes=0,1763@13.1-
cuda/std/__optional/optional.h file@13.1- includes=1088,1090@13.1 includes=829,940,966,968,1124,1125,1147,1148,1149,1154,1169,1170,1175,1186,1187,1206,1212,1608@13.1- includes=1127@13.2-
cuda/std/__pstl/adjacent_difference.h file@13.4- includes=156,379,413,445,949,1131@13.4-
cuda/std/__pstl/adjacent_find.h file@13.4- includes=159,379,413,417,445,645,663,1131@13.4-
cuda/std/__pstl/all_of.h file@13.4- includes=159,379,413,445,646,663,1131@13.4-
cuda/std/__pstl/any_of.h file@13.4- includes=159,379,413,445,647,663,1131@13.4-
cuda/std/__pstl/copy.h file@13.4- includes=177,379,652,1131@13.4-
cuda/std/__pstl/copy_if.h file@13.4- includes=174,379,413,445,652,1131@13.4-
cuda/std/__pstl/copy_n.h file@13.4- includes=177,379,652,653,1131@13.4-
cuda/std/__pstl/count.h file@13.3- unread@13.3 includes=167,379,385,415,445,654,957,1131@13.4-
cuda/std/__pstl/count_if.h file@13.3- unread@13.3 includes=167,379,415,445,655,957,1131@13.4-
cuda/std/__pstl/equal.h file@13.4- includes=159,379,413,417,445,663,1131@13.4-
cuda/std/__pstl/exclusive_scan.h file@13.4- includes=169,379,413,445,950,1131@13.4-
cuda/std/__pstl/fill.h file@13.4- includes=177,379,408,658,668,1131,1667@13.4-
cuda/std/__pstl/fill_n.h file@13.4- includes=981@13.4-
cuda/std/__pstl/find.h file@13.4- includes=159,379,385,413,445,663,1131@13.4-
cuda/std/__pstl/find_if.h file@13.4- includes=159,379,413,445,663,1131@13.4-
cuda/std/__pstl/find_if_not.h file@13.4- includes=159,379,413,445,663,664,1131@13.4-
cuda/std/__pstl/for_each.h file@13.3- unread@13.3 includes=160,379,666,1131@13.4-
cuda/std/__pstl/for_each_n.h file@13.3- unread@13.3 includes=160,379,666,1131@13.4-
cuda/std/__pstl/generate.h file@13.3- unread@13.3 includes=177,379,408,667,668,1131,1667@13.4-
cuda/std/__pstl/generate_n.h file@13.3- unread@13.3 includes=988@13.4-
cuda/std/__pstl/inclusive_scan.h file@13.4- includes=169,379,413,445,952,1131@13.4-
cuda/std/__pstl/is_heap.h file@13.4- includes=671,992@13.4-
cuda/std/__pstl/is_heap_until.h file@13.4- includes=159,379,408,413,417,445,663,672,1131@13.4-
cuda/std/__pstl/is_partitioned.h file@13.4- includes=159,379,413,445,663,673,1131@13.4-
cuda/std/__pstl/is_sorted.h file@13.4- includes=159,379,413,417,445,663,675,1131@13.4-
cuda/std/__pstl/is_sorted_until.h file@13.4- includes=159,379,413,417,445,663,676,1131@13.4-
cuda/std/__pstl/max_element.h file@13.4- includes=167,379,409,445,1131@13.4-
cuda/std/__pstl/merge.h file@13.4- includes=163,413,445,683,974@13.4-
cuda/std/__pstl/min_element.h file@13.4- includes=167,379,409,445,1131@13.4-
cuda/std/__pstl/mismatch.h file@13.4- includes=159,379,413,417,445,663,688,1131@13.4-
cuda/std/__pstl/none_of.h file@13.4- includes=159,379,413,445,663,692,1131@13.4-
cuda/std/__pstl/partition.h file@13.4- includes=165,177,379,413,445,695,1131@13.4-
cuda/std/__pstl/partition_copy.h file@13.4- includes=165,379,413,445,696,1131@13.4-
cuda/std/__pstl/reduce.h file@13.3- unread@13.3 includes=167,379,445,957,1131@13.4-
cuda/std/__pstl/remove.h file@13.4- includes=174,379,413,445,707,710,1131@13.4-
cuda/std/__pstl/remove_copy.h file@13.4- includes=652,708,1004@13.4-
cuda/std/__pstl/remove_copy_if.h file@13.4- includes=174,379,413,445,652,709,1131@13.4-
cuda/std/__pstl/remove_if.h file@13.4- includes=174,379,413,445,710,1131@13.4-
cuda/std/__pstl/replace.h file@13.3- unread@13.3 includes=177,379,385,711,1131,1667@13.4-
cuda/std/__pstl/replace_copy.h file@13.3- unread@13.3 includes=712,1008@13.4-
cuda/std/__pstl/replace_copy_if.h file@13.3- unread@13.3 includes=713,1008@13.4-
cuda/std/__pstl/replace_if.h file@13.3- unread@13.3 includes=714,1008@13.4-
cuda/std/__pstl/reverse.h file@13.4- includes=160,379,408,666,715,1131@13.4-
cuda/std/__pstl/reverse_copy.h file@13.4- includes=177,379,652,716,1131@13.4-
cuda/std/__pstl/rotate.h file@13.4- includes=165,177,379,408,413,415,445,717,1131@13.4-
cuda/std/__pstl/rotate_copy.h file@13.4- includes=165,408,413,415,445,718,974@13.4-
cuda/std/__pstl/shift_left.h file@13.4- includes=174,379,408,413,415,445,726,1131@13.4-
cuda/std/__pstl/shift_right.h file@13.4- includes=177,379,413,445,727,1131@13.4-
cuda/std/__pstl/sort.h file@13.4- includes=164,166,177,379,413,445,729,1131@13.4-
cuda/std/__pstl/stable_partition.h file@13.4- includes=165,177,413,445,731,1012@13.4-
cuda/std/__pstl/swap_ranges.h file@13.4- includes=160,177,379,408,666,1131,1667@13.4-
cuda/std/__pstl/transform.h file@13.3- unread@13.3 includes=177,379,1131,1667@13.4-
cuda/std/__pstl/transform_exclusive_scan.h file@13.4- includes=169,379,413,415,445,950,963,1131@13.4-
cuda/std/__pstl/transform_inclusive_scan.h file@13.4- includes=169,379,413,415,445,952,964,1131@13.4-
cuda/std/__pstl/transform_reduce.h file@13.4- includes=167,379,417,418,445,965,1131@13.4-
cuda/std/__pstl/unique.h file@13.4- includes=174,379,413,445,734,735,1131@13.4-
cuda/std/__pstl/unique_copy.h file@13.4- includes=174,379,413,445,734,735,1131@13.4-
cuda/std/__random/bernoulli_distribution.h file@13.2- unread@13.2 includes=1035@13.3-
cuda/std/__random/binomial_distribution.h file@13.3- includes=1322@13.3 includes=1046@13.3- includes=780,784,794@13.4-
cuda/std/__random/cauchy_distribution.h file@13.3- includes=805,1046@13.3- includes=1616@13.5-
cuda/std/__random/chi_squared_distribution.h file@13.3- includes=1034@13.3-
cuda/std/__random/exponential_distribution.h file@13.3- includes=1322@13.3 includes=1046@13.3- includes=794@13.4-
cuda/std/__random/extreme_value_distribution.h file@13.3- includes=794,1046@13.3-
cuda/std/__random/fisher_f_distribution.h file@13.3- includes=1034@13.3-
cuda/std/__random/gamma_distribution.h file@13.3- includes=1031@13.3- includes=780,801@13.4-
cuda/std/__random/generate_canonical.h file@13.1- unread@13.1-13.2 includes=750@13.3-
cuda/std/__random/geometric_distribution.h file@13.3- includes=1039@13.3-
cuda/std/__random/linear_congruential_engine.h file@13.1- unread@13.2 includes=1592@13.1 includes=1107,1124,1178,1326@13.1,13.3- includes=875,1321@13.3-
cuda/std/__random/lognormal_distribution.h file@13.3- includes=780,1040@13.3-
cuda/std/__random/negative_binomial_distribution.h file@13.3- includes=1027,1034,1042@13.3-
cuda/std/__random/normal_distribution.h file@13.3- includes=794,801,1046@13.3-
cuda/std/__random/philox_engine.h file@13.2- unread@13.2 includes=356,684,1311@13.3-
cuda/std/__random/poisson_distribution.h file@13.3- includes=1322@13.3 includes=1040@13.3- includes=780,802@13.4-
cuda/std/__random/seed_seq.h file@13.2- unread@13.2 includes=653,658,681,854@13.3-
cuda/std/__random/student_t_distribution.h file@13.3- includes=1034,1040@13.3-
cuda/std/__random/uniform_int_distribution.h file@13.1- includes=1183@13.1 includes=750@13.1-
cuda/std/__random/uniform_real_distribution.h file@13.1- unread@13.1-13.2 includes=1035@13.3-
cuda/std/__random/weibull_distribution.h file@13.3- includes=1031@13.3- includes=780@13.4-
cuda/std/__ranges/access.h file@12.6- includes=886,1059@12.6-
cuda/std/__ranges/all.h file@13.1- includes=1064,1065,1067@13.1-
cuda/std/__ranges/common_view.h file@13.4- includes=885,1049@13.4-
cuda/std/__ranges/concepts.h file@12.6- includes=1054,1060,1072,1608@12.6-
cuda/std/__ranges/counted.h file@13.1- includes=887,1073,1624@13.1-
cuda/std/__ranges/dangling.h file@12.6- includes=1051@12.6-
cuda/std/__ranges/data.h file@12.6- includes=913,1048,1193@12.6-
cuda/std/__ranges/drop_view.h file@13.3- includes=684,877,879,1049,1058,1069,1073,1205@13.3-
cuda/std/__ranges/drop_while_view.h file@13.4- includes=702,1049,1618@13.4-
cuda/std/__ranges/empty.h file@12.6- includes=1072@12.6-
cuda/std/__ranges/empty_view.h file@13.0- includes=1077@13.0-
cuda/std/__ranges/enable_borrowed_range.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__ranges/enable_view.h file@12.6- includes=1199@12.6-12.8 includes=826,834@12.6- includes=1107,1119@13.2-
cuda/std/__ranges/filter_view.h file@13.4- includes=701,1049,1618@13.4-
cuda/std/__ranges/from_range.h file@12.8- includes=1650@12.8 includes=0,1763@12.9-
cuda/std/__ranges/iota_view.h file@13.1- includes=408@13.1-
cuda/std/__ranges/owning_view.h file@13.0- includes=1149@13.0-13.1 includes=1077@13.0-
cuda/std/__ranges/range_adaptor.h file@13.1- includes=1051,1626@13.1-
cuda/std/__ranges/rbegin.h file@12.6- includes=913,1048@12.6-
cuda/std/__ranges/ref_view.h file@13.0- includes=1077@13.0-
cuda/std/__ranges/rend.h file@12.6- includes=1066@12.6-
cuda/std/__ranges/repeat_view.h file@13.1- includes=1601@13.1 includes=1063@13.1- includes=1626@13.2-
cuda/std/__ranges/reverse_view.h file@13.3- includes=940,1049,1073@13.3-
cuda/std/__ranges/single_view.h file@13.1- includes=1065,1077,1618@13.1-
cuda/std/__ranges/size.h file@12.6- includes=1587@12.6 includes=1048,1176,1183@12.6- includes=1327@12.8
cuda/std/__ranges/subrange.h file@12.6- includes=1149@12.6-13.1 includes=1090@12.6-13.4 includes=874,1053,1077@12.6-
cuda/std/__ranges/take_view.h file@13.1- includes=890@13.1-13.2 includes=684,705,877,879,887,1049,1058,1069,1073@13.1- includes=1205@13.2-
cuda/std/__ranges/take_while_view.h file@13.1- includes=1049,1618@13.1-
cuda/std/__ranges/transform_view.h file@13.1- includes=1049,1618@13.1-
cuda/std/__ranges/view_interface.h file@12.6- includes=1051,1057@12.6-
cuda/std/__ranges/views.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__ranges/zip_view.h file@13.5- includes=418,705,1049,1058@13.5-
cuda/std/__semaphore/counting_semaphore.h file@12.9- includes=1312@12.9-
cuda/std/__system_error/errc.h file@13.1- unread@13.1-13.2 includes=0,1763@13.3-
cuda/std/__tuple_dir/apply.h file@13.2- includes=1083@13.2-
cuda/std/__tuple_dir/get.h file@13.2- includes=1086,1326@13.2-
cuda/std/__tuple_dir/ignore.h file@12.9- includes=0,1763@12.9-
cuda/std/__tuple_dir/tie.h file@13.2- includes=1086@13.2-
cuda/std/__tuple_dir/tuple.h file@13.2- includes=1089,1210@13.2-
cuda/std/__tuple_dir/tuple_cat.h file@13.2- includes=1083,1085@13.2-
cuda/std/__tuple_dir/tuple_element.h file@12.6- includes=1092,1093,1097,1207@12.6-13.4 includes=1184@12.9-13.0 includes=1104,1117,1160@12.9-13.4 includes=1197@12.9-13.0,13.2-13.4 includes=1199@13.2-13.4 includes=839@13.5-
cuda/std/__tuple_dir/tuple_leaf.h file@13.2- includes=1090@13.2-13.4 includes=874,936,1125,1127,1129,1132,1148,1149,1186,1212@13.2- includes=1147@13.5-
cuda/std/__tuple_dir/tuple_size.h file@12.6- includes=1325@12.6-13.4 includes=1121,1181@12.6- includes=1107@12.9- includes=839@13.5-
cuda/std/__tuple_dir/vector_types.h file@12.6- includes=1090@12.6-13.4 includes=874@12.6-
cuda/std/__type_traits/add_const.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__type_traits/add_cv.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__type_traits/add_lvalue_reference.h file@12.6- includes=1160@12.6-
cuda/std/__type_traits/add_pointer.h file@12.6- includes=1180@12.6-
cuda/std/__type_traits/add_rvalue_reference.h file@12.6- includes=1160@12.6-
cuda/std/__type_traits/add_volatile.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__type_traits/aligned_storage.h file@12.6- includes=1103@12.6-12.8 includes=1325@12.6-12.8,13.5- includes=1184@12.9-13.0 includes=1104,1117,1160,1207@12.9- includes=1197@12.9-13.0,13.2- includes=1199@13.2-
cuda/std/__type_traits/aligned_union.h file@12.6- includes=1098@12.6-
cuda/std/__type_traits/alignment_of.h file@12.6- includes=1325@12.6-
cuda/std/__type_traits/common_reference.h file@12.6- includes=1092,1093,1094,1096,1097@12.6 includes=1102,1106,1124,1161@12.6-
cuda/std/__type_traits/common_type.h file@12.6- includes=1199@12.6-12.8 includes=1105,1202@12.6- includes=1092,1093,1097@12.8 includes=1094,1096,1114@12.8- includes=1660@12.9 includes=1107@12.9- includes=1656@13.0
cuda/std/__type_traits/conditional.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__type_traits/conjunction.h file@12.6- includes=1103,1107,1111@12.6-
cuda/std/__type_traits/decay.h file@12.6- includes=1095,1103,1115,1134,1192@12.6-
cuda/std/__type_traits/disjunction.h file@12.6- includes=1111@12.6-
cuda/std/__type_traits/enable_if.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__type_traits/extent.h file@12.6- includes=1325@12.6-
cuda/std/__type_traits/has_unique_object_representation.h file@12.6- includes=1188@12.6-
cuda/std/__type_traits/has_virtual_destructor.h file@12.6- includes=1111@12.6-
cuda/std/__type_traits/integral_constant.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__type_traits/is_abstract.h file@12.6- includes=1111@12.6-
cuda/std/__type_traits/is_aggregate.h file@12.6- includes=1111@12.6-
cuda/std/__type_traits/is_arithmetic.h file@12.6- includes=1133,1136@12.6-
cuda/std/__type_traits/is_array.h file@12.6- includes=1325@12.6-
cuda/std/__type_traits/is_assignable.h file@12.6- includes=1180,1202@12.6-
cuda/std/__type_traits/is_base_of.h file@12.6- includes=1119,1202,1325@12.6-13.1 includes=1107@12.9-13.1 includes=1111@13.2-
cuda/std/__type_traits/is_bounded_array.h file@12.6- includes=1325@12.6-13.0 includes=839,1111@13.1-
cuda/std/__type_traits/is_class.h file@12.6- includes=1177@12.6-13.1 includes=1111@13.2-
cuda/std/__type_traits/is_compound.h file@12.6- includes=1135@12.6-
cuda/std/__type_traits/is_const.h file@12.6- includes=1111@12.6-
cuda/std/__type_traits/is_constant_evaluated.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__type_traits/is_constructible.h file@12.6- includes=1104,1106,1117,1128,1180,1184@12.6-
cuda/std/__type_traits/is_convertible.h file@12.6- includes=1115,1134,1180,1202@12.6-
cuda/std/__type_traits/is_copy_assignable.h file@12.6- includes=1092,1094,1116@12.6-
cuda/std/__type_traits/is_copy_constructible.h file@12.6- includes=1092,1094,1123@12.6-
cuda/std/__type_traits/is_default_constructible.h file@12.6- includes=1123@12.6-
cuda/std/__type_traits/is_destructible.h file@12.6- includes=1134,1188,1202@12.6-
cuda/std/__type_traits/is_empty.h file@12.6- includes=1119@12.6-13.1 includes=1111@13.2-
cuda/std/__type_traits/is_enum.h file@12.6- includes=1115,1119,1133,1141,1156,1180@12.6-13.1 includes=1111@13.2-
cuda/std/__type_traits/is_execution_policy.h file@13.2- includes=856@13.2 includes=1199@13.2- includes=1111,1326@13.3-
cuda/std/__type_traits/is_final.h file@12.6- includes=1111@12.6-
cuda/std/__type_traits/is_floating_point.h file@12.6- includes=1111,1190@12.6-
cuda/std/__type_traits/is_function.h file@12.6- includes=1121,1159@12.6-
cuda/std/__type_traits/is_fundamental.h file@12.6- includes=1114,1153,1180@12.6-
cuda/std/__type_traits/is_integral.h file@12.6- includes=1111,1190@12.6-
cuda/std/__type_traits/is_layout_compatible.h file@13.1- includes=1111@13.1-
cuda/std/__type_traits/is_literal_type.h file@12.6- includes=1161,1188@12.6-13.1 includes=1111@13.2-
cuda/std/__type_traits/is_member_function_pointer.h file@12.6- includes=1134,1325@12.6-
cuda/std/__type_traits/is_member_object_pointer.h file@12.6- includes=1139@12.6-
cuda/std/__type_traits/is_member_pointer.h file@12.6- includes=1139@12.6-
cuda/std/__type_traits/is_move_assignable.h file@12.6- includes=1094,1096,1116@12.6-
cuda/std/__type_traits/is_move_constructible.h file@12.6- includes=1094,1096,1123@12.6-
cuda/std/__type_traits/is_nothrow_assignable.h file@12.6- includes=1116,1161@12.6-
cuda/std/__type_traits/is_nothrow_constructible.h file@12.6- includes=1123,1161@12.6-
cuda/std/__type_traits/is_nothrow_convertible.h file@12.6- includes=1104,1106,1124@12.6-
cuda/std/__type_traits/is_nothrow_copy_assignable.h file@12.6- includes=1092,1094,1144@12.6-
cuda/std/__type_traits/is_nothrow_copy_constructible.h file@12.6- includes=1092,1094,1145@12.6-
cuda/std/__type_traits/is_nothrow_default_constructible.h file@12.6- includes=1145@12.6-
cuda/std/__type_traits/is_nothrow_destructible.h file@12.6- includes=1128,1161@12.6-
cuda/std/__type_traits/is_nothrow_move_assignable.h file@12.6- includes=1094,1096,1144@12.6-
cuda/std/__type_traits/is_nothrow_move_constructible.h file@12.6- includes=1096,1145@12.6-
cuda/std/__type_traits/is_null_pointer.h file@12.6- includes=1325@12.6- includes=1160@13.1-
cuda/std/__type_traits/is_object.h file@12.6- includes=1161@12.6- includes=1115,1119,1177@13.2-
cuda/std/__type_traits/is_pod.h file@12.6- includes=1169,1170,1172,1173@12.6-13.1 includes=1111@13.2-
cuda/std/__type_traits/is_pointer.h file@12.6- includes=1111,1190@12.6-
cuda/std/__type_traits/is_pointer_interconvertible_base_of.h file@13.1- includes=1119@13.1-
cuda/std/__type_traits/is_polymorphic.h file@12.6- includes=1107,1119,1202@12.6-13.1 includes=1111@13.2-
cuda/std/__type_traits/is_reference.h file@12.6- includes=1111@12.6-
cuda/std/__type_traits/is_same.h file@12.6- includes=1111@12.6-
cuda/std/__type_traits/is_scalar.h file@12.6- includes=1114,1130,1153@12.6- includes=1141,1156@13.2-
cuda/std/__type_traits/is_scoped_enum.h file@12.6- includes=1124,1198@12.6-
cuda/std/__type_traits/is_signed.h file@12.6- includes=1114@12.6-
cuda/std/__type_traits/is_standard_layout.h file@12.6- includes=1161,1188@12.6-13.1 includes=1111@13.2-
cuda/std/__type_traits/is_swappable.h file@12.6- includes=1142,1143,1151,1152@12.6- includes=1197@12.9-13.0,13.2-
cuda/std/__type_traits/is_trivial.h file@12.6- includes=1171,1172@12.6-13.1 includes=1111@13.2-
cuda/std/__type_traits/is_trivially_assignable.h file@12.6- includes=1161@12.6-13.1 includes=1111@13.2-
cuda/std/__type_traits/is_trivially_constructible.h file@12.6- includes=1161@12.6-13.1 includes=1111@13.2-
cuda/std/__type_traits/is_trivially_copy_assignable.h file@12.6- includes=1092,1094,1167@12.6-
cuda/std/__type_traits/is_trivially_copy_constructible.h file@12.6- includes=1092,1094,1168@12.6-
cuda/std/__type_traits/is_trivially_copyable.h file@12.6- includes=1161,1188@12.6-13.1 includes=1111@13.2-
cuda/std/__type_traits/is_trivially_default_constructible.h file@12.6- includes=1168@12.6-
cuda/std/__type_traits/is_trivially_destructible.h file@12.6- includes=1161@12.6-13.1 includes=1128@12.6-
cuda/std/__type_traits/is_trivially_move_assignable.h file@12.6- includes=1094,1096,1167@12.6-
cuda/std/__type_traits/is_trivially_move_constructible.h file@12.6- includes=1096,1168@12.6-
cuda/std/__type_traits/is_unbounded_array.h file@12.6- includes=1111@12.6-
cuda/std/__type_traits/is_union.h file@12.6- includes=1190@12.6-13.1 includes=1111@12.6-
cuda/std/__type_traits/is_unsigned.h file@12.6- includes=1114@12.6-
cuda/std/__type_traits/is_virtual_base_of.h file@13.5- includes=1111@13.5-
cuda/std/__type_traits/is_void.h file@12.6- includes=1191@12.6-
cuda/std/__type_traits/is_volatile.h file@12.6- includes=1111@12.6-
cuda/std/__type_traits/make_signed.h file@12.6- includes=1181@12.6-12.8 includes=1130@12.6- includes=1184@12.9-13.0 includes=1094,1096,1104,1117,1207@12.9- includes=1197@12.9-13.0,13.2- includes=1199@13.2- includes=1325@13.5-
cuda/std/__type_traits/make_unsigned.h file@12.6- includes=1103,1181@12.6-12.8 includes=1130,1178@12.6- includes=1184@12.9-13.0 includes=1094,1096,1104,1117,1207@12.9- includes=1197@12.9-13.0,13.2- includes=1199@13.2- includes=1325@13.5-
cuda/std/__type_traits/negation.h file@12.6- includes=1111@12.6-
cuda/std/__type_traits/rank.h file@12.6- includes=1325@12.6-13.0 includes=839,1111@13.1-
cuda/std/__type_traits/reference_constructs_from_temporary.h file@13.0- includes=1111@13.0-
cuda/std/__type_traits/reference_converts_from_temporary.h file@13.0- includes=1111@13.0-
cuda/std/__type_traits/remove_all_extents.h file@12.6- includes=1325@12.6-
cuda/std/__type_traits/remove_const.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__type_traits/remove_cv.h file@12.6- includes=1189,1195@12.6-
cuda/std/__type_traits/remove_cvref.h file@12.6- includes=1160,1194@12.6-
cuda/std/__type_traits/remove_extent.h file@12.6- includes=1325@12.6-
cuda/std/__type_traits/remove_pointer.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__type_traits/remove_reference.h file@12.6- includes=1325@12.6-
cuda/std/__type_traits/remove_volatile.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__type_traits/result_of.h file@12.6- includes=864@12.6-
cuda/std/__type_traits/type_identity.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__type_traits/underlying_type.h file@12.6- includes=1130@12.6-
cuda/std/__type_traits/void_t.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__utility/as_const.h file@12.6- includes=1092@12.6-
cuda/std/__utility/cmp.h file@12.6- includes=1612@12.6- includes=1183@12.9-13.1 includes=1163,1204,1209@12.9-
cuda/std/__utility/declval.h file@12.6- includes=1650@12.6-12.8 includes=1199@12.9- includes=1197@13.1
cuda/std/__utility/exchange.h file@12.6- includes=1144,1204,1209@12.6-
cuda/std/__utility/forward.h file@12.6- includes=1159,1194@12.6-
cuda/std/__utility/forward_like.h file@12.6- includes=1121,1159@12.6-13.0 includes=1103,1194@12.6- includes=1094,1096@13.1-
cuda/std/__utility/in_place.h file@12.6- includes=1159,1191@12.6-
cuda/std/__utility/integer_sequence.h file@12.6- includes=1325@12.6-13.4 includes=1088,1090,1136@13.5-
cuda/std/__utility/monostate.h file@12.9- includes=1588@12.9 includes=1326@12.9-13.0 includes=1198@12.9-13.1 includes=1210,1212@12.9- includes=1328@13.0-
cuda/std/__utility/move.h file@12.6- includes=1126,1152@12.6-
cuda/std/__utility/pair.h file@12.6- includes=1090@12.6-13.4 includes=871,874,1125,1127,1147,1148,1149,1165,1211@12.6- includes=936,1186@13.5-
cuda/std/__utility/piecewise_construct.h file@12.6- includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/__utility/swap.h file@12.6- includes=1165,1209@12.6-
cuda/std/__utility/to_underlying.h file@12.6- includes=1198@12.6-
cuda/std/__utility/typeid.h file@12.9- unread@12.9-13.1 includes=854@13.2- includes=1107@13.3-13.4 includes=1122,1160,1207,1321,1326@13.3- includes=1139,1193@13.5-
cuda/std/__utility/unreachable.h file@12.6- includes=1587@12.6 includes=1327@12.8 includes=0,1763@12.9-
cuda/std/__variant/bad_variant_access.h file@13.2- includes=854@13.2-
cuda/std/__variant/get.h file@13.2- includes=1216,1219@13.2-
cuda/std/__variant/monostate.h file@12.6-12.8 includes=1198,1210,1212,1326,1588@12.6-12.8
cuda/std/__variant/variant.h file@13.2- includes=881,940,1083,1169,1170,1175,1206,1608@13.2- includes=1093,1097@13.5-
cuda/std/__variant/visit.h file@13.2- includes=1215,1217@13.2-
cuda/std/algorithm file@13.2- includes=646,647,648,649,651,652,653,654,655,656,657,658,661,662,664,665,666,667,668,670,671,673,674,675,678,683,686,688,691,692,693,694,695,696,697,699,703,704,705,706,707,708,709,710,711,712,713,714,716,717,718,719,720,721,722,723,724,725,726,727,728,733,734,735@13.2- includes=702@13.3-
cuda/std/algorithm.adjacent_find.h file@13.4- unread@13.4-
cuda/std/algorithm.all_of.h file@13.4- unread@13.4-
cuda/std/algorithm.any_of.h file@13.4- unread@13.4-
cuda/std/algorithm.binary_search.h file@13.4- unread@13.4-
cuda/std/algorithm.clamp.h file@13.4- unread@13.4-
cuda/std/algorithm.copy.h file@13.4- unread@13.4-
cuda/std/algorithm.copy_backward.h file@13.4- unread@13.4-
cuda/std/algorithm.copy_if.h file@13.4- unread@13.4-
cuda/std/algorithm.copy_n.h file@13.4- unread@13.4-
cuda/std/algorithm.count.h file@13.4- unread@13.4-
cuda/std/algorithm.count_if.h file@13.4- unread@13.4-
cuda/std/algorithm.equal.h file@13.4- unread@13.4-
cuda/std/algorithm.equal_range.h file@13.4- unread@13.4-
cuda/std/algorithm.fill.h file@13.4- unread@13.4-
cuda/std/algorithm.fill_n.h file@13.4- unread@13.4-
cuda/std/algorithm.find.h file@13.4- unread@13.4-
cuda/std/algorithm.find_end.h file@13.4- unread@13.4-
cuda/std/algorithm.find_first_of.h file@13.4- unread@13.4-
cuda/std/algorithm.find_if.h file@13.4- unread@13.4-
cuda/std/algorithm.find_if_not.h file@13.4- unread@13.4-
cuda/std/algorithm.for_each.h file@13.4- unread@13.4-
cuda/std/algorithm.for_each_n.h file@13.4- unread@13.4-
cuda/std/algorithm.generate.h file@13.4- unread@13.4-
cuda/std/algorithm.generate_n.h file@13.4- unread@13.4-
cuda/std/algorithm.includes.h file@13.4- unread@13.4-
cuda/std/algorithm.is_heap.h file@13.4- unread@13.4-
cuda/std/algorithm.is_heap_until.h file@13.4- unread@13.4-
cuda/std/algorithm.is_partitioned.h file@13.4- unread@13.4-
cuda/std/algorithm.is_permutation.h file@13.4- unread@13.4-
cuda/std/algorithm.is_sorted.h file@13.4- unread@13.4-
cuda/std/algorithm.is_sorted_until.h file@13.4- unread@13.4-
cuda/std/algorithm.iter_swap.h file@13.4- unread@13.4-
cuda/std/algorithm.lexicographical_compare.h file@13.4- unread@13.4-
cuda/std/algorithm.lower_bound.h file@13.4- unread@13.4-
cuda/std/algorithm.make_heap.h file@13.4- unread@13.4-
cuda/std/algorithm.max.h file@13.4- unread@13.4-
cuda/std/algorithm.max_element.h file@13.4- unread@13.4-
cuda/std/algorithm.merge.h file@13.4- unread@13.4-
cuda/std/algorithm.min.h file@13.4- unread@13.4-
cuda/std/algorithm.min_element.h file@13.4- unread@13.4-
cuda/std/algorithm.minmax.h file@13.4- unread@13.4-
cuda/std/algorithm.minmax_element.h file@13.4- unread@13.4-
cuda/std/algorithm.mismatch.h file@13.4- unread@13.4-
cuda/std/algorithm.move.h file@13.4- unread@13.4-
cuda/std/algorithm.move_backward.h file@13.4- unread@13.4-
cuda/std/algorithm.next_permutation.h file@13.4- unread@13.4-
cuda/std/algorithm.none_of.h file@13.4- unread@13.4-
cuda/std/algorithm.partial_sort.h file@13.4- unread@13.4-
cuda/std/algorithm.partial_sort_copy.h file@13.4- unread@13.4-
cuda/std/algorithm.partition.h file@13.4- unread@13.4-
cuda/std/algorithm.partition_copy.h file@13.4- unread@13.4-
cuda/std/algorithm.partition_point.h file@13.4- unread@13.4-
cuda/std/algorithm.pop_heap.h file@13.4- unread@13.4-
cuda/std/algorithm.prev_permutation.h file@13.4- unread@13.4-
cuda/std/algorithm.push_heap.h file@13.4- unread@13.4-
cuda/std/algorithm.ranges.find_if.h file@13.4- unread@13.4-
cuda/std/algorithm.ranges.find_if_not.h file@13.4- unread@13.4-
cuda/std/algorithm.ranges.for_each.h file@13.4- unread@13.4-
cuda/std/algorithm.ranges.for_each_n.h file@13.4- unread@13.4-
cuda/std/algorithm.ranges.min.h file@13.4- unread@13.4-
cuda/std/algorithm.ranges.min_element.h file@13.4- unread@13.4-
cuda/std/algorithm.remove.h file@13.4- unread@13.4-
cuda/std/algorithm.remove_copy.h file@13.4- unread@13.4-
cuda/std/algorithm.remove_copy_if.h file@13.4- unread@13.4-
cuda/std/algorithm.remove_if.h file@13.4- unread@13.4-
cuda/std/algorithm.replace.h file@13.4- unread@13.4-
cuda/std/algorithm.replace_copy.h file@13.4- unread@13.4-
cuda/std/algorithm.replace_copy_if.h file@13.4- unread@13.4-
cuda/std/algorithm.replace_if.h file@13.4- unread@13.4-
cuda/std/algorithm.reverse.h file@13.4- unread@13.4-
cuda/std/algorithm.reverse_copy.h file@13.4- unread@13.4-
cuda/std/algorithm.rotate.h file@13.4- unread@13.4-
cuda/std/algorithm.rotate_copy.h file@13.4- unread@13.4-
cuda/std/algorithm.sample.h file@13.4- unread@13.4-
cuda/std/algorithm.search.h file@13.4- unread@13.4-
cuda/std/algorithm.search_n.h file@13.4- unread@13.4-
cuda/std/algorithm.set_difference.h file@13.4- unread@13.4-
cuda/std/algorithm.set_intersection.h file@13.4- unread@13.4-
cuda/std/algorithm.set_symmetric_difference.h file@13.4- unread@13.4-
cuda/std/algorithm.set_union.h file@13.4- unread@13.4-
cuda/std/algorithm.shift_left.h file@13.4- unread@13.4-
cuda/std/algorithm.shift_right.h file@13.4- unread@13.4-
cuda/std/algorithm.shuffle.h file@13.4- unread@13.4-
cuda/std/algorithm.sort_heap.h file@13.4- unread@13.4-
cuda/std/algorithm.swap_ranges.h file@13.4- unread@13.4-
cuda/std/algorithm.transform.h file@13.4- unread@13.4-
cuda/std/algorithm.unique.h file@13.4- unread@13.4-
cuda/std/algorithm.unique_copy.h file@13.4- unread@13.4-
cuda/std/algorithm.upper_bound.h file@13.4- unread@13.4-
cuda/std/array file includes=1316,1326,1577,1587,1608,1610,1628@-12.1 includes=1578@-13.0 includes=1612@-12.1,13.1- includes=1654@12.2-12.4 includes=656,659,678,732,854,882,888,891,912,914,1215@13.1-
cuda/std/atomic file includes=1579@-12.5 includes=1320@-12.1,12.6-13.1 includes=1316@-12.1,12.6- includes=1654@12.2-12.4 includes=1210,1588,1592@12.6-12.8 includes=737,738@12.6- includes=434@13.1 includes=1116,1201@13.1- includes=766,867@13.2- includes=1328@13.5-
cuda/std/barrier file includes=1312@-12.1 includes=1580@-12.8 includes=1654@12.2-12.4 includes=344,432,433@12.9-
cuda/std/bit file includes=1326,1612@-12.1 includes=1581@-12.6 includes=1654@12.2-12.4 includes=740@12.8 includes=751@12.8-12.9 includes=747,748,750@12.8- includes=749@12.8,13.0- includes=745@12.9- includes=753@13.0- includes=741,742,743,755@13.5-
cuda/std/bitset file@12.8- includes=660,854,1460@12.8-13.0 includes=654,658,752@12.8- includes=1164@12.9-13.0 includes=1166@12.9- includes=1592@13.1 includes=1625@13.1- includes=875@13.2- includes=1201@13.4-
cuda/std/cassert file includes=1654@-12.5 includes=0,2 includes=1650@12.6-12.8 includes=1763@12.9-
cuda/std/ccomplex file includes=1323
cuda/std/cfloat file includes=1654@-12.5 includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/charconv file@13.3- includes=757,759@13.3-
cuda/std/chrono file includes=1329,1612,1621@-12.1 includes=1582@-13.2 includes=1654@12.2-12.4 includes=764,765,766,776@13.3-
cuda/std/climits file includes=1654@-12.5 includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/std/cmath file includes=1612@-12.1 includes=1583@-13.1 includes=1654@12.2-12.4 includes=779,781,782,784,785,786,787,788,789,792,793,794,796,797,800,803,804,805,840@13.2-
cuda/std/complex file includes=1322,1326@-12.1 includes=1584@-13.0 includes=1654@12.2-12.4 includes=1650@12.6-12.8 includes=0,1763@12.9-13.0 includes=811,817@13.1-
cuda/std/concepts file@12.2- includes=1336,1339,1343,1349,1350,1354,1654@12.2-12.5 includes=819,822,826,832,833,837@12.6-
cuda/std/cstddef file includes=1627@-12.1 includes=1585@-12.8 includes=1630@-12.1,12.9- includes=1654@12.2-12.5 includes=838,839@12.9-
cuda/std/cstdint file includes=1321@-12.1 includes=1586@-12.9 includes=1630@-12.1,13.0- includes=1654@12.2-12.5
cuda/std/cstdlib file@12.6- includes=1587@12.6-12.9 includes=1630@13.0 includes=840,841,842@13.0- includes=777@13.3-
cuda/std/cstring file@13.0- includes=0,1763@13.0 includes=839,1189,1326@13.1 includes=1122@13.1-13.2 includes=1321@13.1,13.3- includes=844,845@13.2-
cuda/std/ctime file includes=1654@-12.5 includes=1589@-13.0 includes=575@13.1-
cuda/std/detail/libcxx/include/__algorithm/equal.h file@12.5 includes=1410@12.5
cuda/std/detail/libcxx/include/__algorithm/fill_n.h file@12.5 includes=1421,1563@12.5
cuda/std/detail/libcxx/include/__algorithm/iter_swap.h file@12.5 includes=1575@12.5
cuda/std/detail/libcxx/include/__algorithm/lexicographical_compare.h file@12.5 includes=1421,1494@12.5
cuda/std/detail/libcxx/include/__algorithm/search.h file@12.5 includes=1390,1405,1573@12.5
cuda/std/detail/libcxx/include/__algorithm/swap_ranges.h file@12.2-12.5 includes=1575@12.2-12.4 includes=1332,1410,1573@12.5
cuda/std/detail/libcxx/include/__concepts/arithmetic.h file@12.2-12.5 includes=1531@12.2-12.5
cuda/std/detail/libcxx/include/__concepts/assignable.h file@12.2-12.5 includes=1338,1569@12.2-12.5
cuda/std/detail/libcxx/include/__concepts/common_reference_with.h file@12.2-12.5 includes=1341,1351,1473@12.2-12.5
cuda/std/detail/libcxx/include/__concepts/common_with.h file@12.2-12.5 includes=1338@12.2-12.5
cuda/std/detail/libcxx/include/__concepts/constructible.h file@12.2-12.5 includes=1341,1344,1466,1495@12.2-12.5
cuda/std/detail/libcxx/include/__concepts/convertible_to.h file@12.2-12.5 includes=1496@12.2-12.5
cuda/std/detail/libcxx/include/__concepts/copyable.h file@12.2-12.5 includes=1347@12.2-12.5
cuda/std/detail/libcxx/include/__concepts/derived_from.h file@12.2-12.5 includes=1467,1489,1496@12.2-12.5
cuda/std/detail/libcxx/include/__concepts/destructible.h file@12.2-12.5 includes=1520,1524,1564@12.2-12.5
cuda/std/detail/libcxx/include/__concepts/equality_comparable.h file@12.2-12.5 includes=1338,1569@12.2-12.5
cuda/std/detail/libcxx/include/__concepts/invocable.h file@12.2-12.5 includes=1391@12.2-12.5
cuda/std/detail/libcxx/include/__concepts/movable.h file@12.2-12.5 includes=1353@12.2-12.5
cuda/std/detail/libcxx/include/__concepts/predicate.h file@12.2-12.5 includes=1341,1346@12.2-12.5
cuda/std/detail/libcxx/include/__concepts/regular.h file@12.2-12.5 includes=1345,1352@12.2-12.5
cuda/std/detail/libcxx/include/__concepts/relation.h file@12.2-12.5 includes=1348@12.2-12.5
cuda/std/detail/libcxx/include/__concepts/same_as.h file@12.2-12.5 includes=1529@12.2-12.5
cuda/std/detail/libcxx/include/__concepts/semiregular.h file@12.2-12.5 includes=1342@12.2-12.5
cuda/std/detail/libcxx/include/__concepts/swappable.h file@12.2-12.5 includes=1337,1340,1480,1521,1562,1568@12.2-12.5
cuda/std/detail/libcxx/include/__concepts/totally_ordered.h file@12.2-12.5 includes=1345@12.2-12.5
cuda/std/detail/libcxx/include/__cuda/atomic.h file@12.2-12.5
cuda/std/detail/libcxx/include/__cuda/barrier.h file@12.2-12.5 includes=1363,1564,1587@12.4-12.5
cuda/std/detail/libcxx/include/__cuda/cmath_nvbf16.h file@12.5 includes=1483,1583,1650@12.5
cuda/std/detail/libcxx/include/__cuda/cmath_nvfp16.h file@12.5 includes=1583,1654@12.5
cuda/std/detail/libcxx/include/__cuda/complex_nvbf16.h file@12.5 includes=1357,1583@12.5
cuda/std/detail/libcxx/include/__cuda/complex_nvfp16.h file@12.5 includes=1358,1583@12.5
cuda/std/detail/libcxx/include/__cuda/cstddef_prelude.h file@12.2-12.5
cuda/std/detail/libcxx/include/__cuda/latch.h file@12.2-12.5
cuda/std/detail/libcxx/include/__cuda/ptx.h file@12.4-12.5 includes=1381,1763@12.4 includes=1364,1365,1366,1367,1368,1369,1370,1371,1372,1373,1374,1375,1376,1377,1378,1379,1380@12.5
cuda/std/detail/libcxx/include/__cuda/ptx/instructions/barrier_cluster.h file@12.5 includes=1382,1383,1763@12.5
cuda/std/detail/libcxx/include/__cuda/ptx/instructions/cp_async_bulk.h file@12.5 includes=1382,1383,1763@12.5
cuda/std/detail/libcxx/include/__cuda/ptx/instructions/cp_async_bulk_commit_group.h file@12.5 includes=1382,1383,1763@12.5
cuda/std/detail/libcxx/include/__cuda/ptx/instructions/cp_async_bulk_tensor.h file@12.5 includes=1382,1383,1763@12.5
cuda/std/detail/libcxx/include/__cuda/ptx/instructions/cp_async_bulk_wait_group.h file@12.5 includes=1382,1383,1763@12.5
cuda/std/detail/libcxx/include/__cuda/ptx/instructions/cp_reduce_async_bulk.h file@12.5 includes=1382,1383,1650@12.5
cuda/std/detail/libcxx/include/__cuda/ptx/instructions/cp_reduce_async_bulk_tensor.h file@12.5 includes=1382,1383,1763@12.5
cuda/std/detail/libcxx/include/__cuda/ptx/instructions/fence.h file@12.5 includes=1382,1383,1763@12.5
cuda/std/detail/libcxx/include/__cuda/ptx/instructions/get_sreg.h file@12.5 includes=1382,1383,1763@12.5
cuda/std/detail/libcxx/include/__cuda/ptx/instructions/getctarank.h file@12.5 includes=1382,1383,1763@12.5
cuda/std/detail/libcxx/include/__cuda/ptx/instructions/mbarrier_arrive.h file@12.5 includes=1382,1383,1763@12.5
cuda/std/detail/libcxx/include/__cuda/ptx/instructions/mbarrier_init.h file@12.5 includes=1382,1383,1763@12.5
cuda/std/detail/libcxx/include/__cuda/ptx/instructions/mbarrier_wait.h file@12.5 includes=1382,1383,1763@12.5
cuda/std/detail/libcxx/include/__cuda/ptx/instructions/red_async.h file@12.5 includes=1382,1383,1763@12.5
cuda/std/detail/libcxx/include/__cuda/ptx/instructions/st_async.h file@12.5 includes=1382,1383,1763@12.5
cuda/std/detail/libcxx/include/__cuda/ptx/instructions/tensormap_cp_fenceproxy.h file@12.5 includes=1382,1383,1763@12.5
cuda/std/detail/libcxx/include/__cuda/ptx/instructions/tensormap_replace.h file@12.5 includes=1382,1383,1763@12.5
cuda/std/detail/libcxx/include/__cuda/ptx/parallel_synchronization_and_communication_instructions_mbarrier.h file@12.4-12.5 unread@12.5 includes=1382,1383@12.4
cuda/std/detail/libcxx/include/__cuda/ptx/ptx_dot_variants.h file@12.4-12.5 includes=1483@12.4-12.5
cuda/std/detail/libcxx/include/__cuda/ptx/ptx_helper_functions.h file@12.4-12.5 includes=1586@12.4-12.5 includes=1585@12.5
cuda/std/detail/libcxx/include/__cuda/semaphore.h file@12.2-12.5
cuda/std/detail/libcxx/include/__expected/expected.h file@12.2-12.5 includes=1346,1386,1387,1445,1462,1463,1496,1497,1499,1517,1518,1519,1537,1538,1541,1543,1568,1575,1587@12.2-12.5
cuda/std/detail/libcxx/include/__expected/unexpect.h file@12.2-12.5
cuda/std/detail/libcxx/include/__expected/unexpected.h file@12.2-12.5 includes=1524,1533,1548,1569,1570,1572,1591@12.2-12.5
cuda/std/detail/libcxx/include/__functional/binary_negate.h file@12.2-12.5
cuda/std/detail/libcxx/include/__functional/bind_front.h file@12.2-12.5 includes=1601@12.2-12.5
cuda/std/detail/libcxx/include/__functional/identity.h file@12.2-12.5 includes=1569@12.2-12.4 includes=1396@12.5
cuda/std/detail/libcxx/include/__functional/invoke.h file@12.2-12.5 includes=1567@12.2-12.3 includes=1466,1477,1489,1510,1548,1569@12.2-12.5
cuda/std/detail/libcxx/include/__functional/mem_fn.h file@12.2-12.5 includes=1391@12.2-12.5
cuda/std/detail/libcxx/include/__functional/not_fn.h file@12.2-12.5 includes=1601@12.2-12.5
cuda/std/detail/libcxx/include/__functional/operations.h file@12.2-12.5 includes=1569@12.2-12.5
cuda/std/detail/libcxx/include/__functional/ranges_operations.h file@12.4-12.5 includes=1354@12.4-12.5
cuda/std/detail/libcxx/include/__functional/reference_wrapper.h file@12.2-12.5 includes=1391,1444@12.2-12.5
cuda/std/detail/libcxx/include/__functional/unary_negate.h file@12.2-12.5
cuda/std/detail/libcxx/include/__functional/unwrap_ref.h file@12.2-12.5
cuda/std/detail/libcxx/include/__functional_base file@-12.6 includes=1394,1396,1495,1496@12.2-12.5 includes=854,867,869,936,947@12.6
cuda/std/detail/libcxx/include/__fwd/get.h file@12.2-12.5 includes=1462@12.2-12.5 includes=1403@12.5
cuda/std/detail/libcxx/include/__fwd/span.h file@12.2-12.5 includes=1585@12.2-12.5
cuda/std/detail/libcxx/include/__fwd/string.h file@12.2-12.5
cuda/std/detail/libcxx/include/__fwd/subrange.h file@12.5 includes=1407@12.5
cuda/std/detail/libcxx/include/__iterator/access.h file@12.2-12.5 includes=1585@12.2-12.5
cuda/std/detail/libcxx/include/__iterator/advance.h file@12.2-12.5 includes=1421@12.2-12.3 includes=1587@12.2-12.5 includes=1407,1563@12.4-12.5
cuda/std/detail/libcxx/include/__iterator/back_insert_iterator.h file@12.2-12.5 includes=1420,1421,1444@12.2-12.5
cuda/std/detail/libcxx/include/__iterator/concepts.h file@12.2-12.5 includes=1343,1349,1350,1418,1446@12.2-12.5
cuda/std/detail/libcxx/include/__iterator/data.h file@12.2-12.5 includes=1585,1591@12.2-12.5
cuda/std/detail/libcxx/include/__iterator/default_sentinel.h file@12.2-12.5
cuda/std/detail/libcxx/include/__iterator/distance.h file@12.2-12.5 includes=1421@12.2-12.4 includes=1448@12.5
cuda/std/detail/libcxx/include/__iterator/empty.h file@12.2-12.5 includes=1585,1591@12.2-12.5
cuda/std/detail/libcxx/include/__iterator/front_insert_iterator.h file@12.2-12.5 includes=1420,1421,1444@12.2-12.5
cuda/std/detail/libcxx/include/__iterator/incrementable_traits.h file@12.2-12.5 includes=1336,1475,1549,1564,1567@12.2-12.5 includes=1351,1524@12.4-12.5
cuda/std/detail/libcxx/include/__iterator/indirectly_comparable.h file@12.4-12.5 includes=1390,1430@12.4-12.5
cuda/std/detail/libcxx/include/__iterator/insert_iterator.h file@12.2-12.5 includes=1420,1421,1444@12.2-12.5
cuda/std/detail/libcxx/include/__iterator/istream_iterator.h file@12.2-12.5 includes=1420,1444,1592@12.2-12.5 includes=1421@12.4-12.5 includes=1409@12.5
cuda/std/detail/libcxx/include/__iterator/istreambuf_iterator.h file@12.2-12.5 includes=1420,1421,1592@12.2-12.5 includes=1409@12.5
cuda/std/detail/libcxx/include/__iterator/iter_move.h file@12.2-12.5 includes=1421@12.2-12.5
cuda/std/detail/libcxx/include/__iterator/iter_swap.h file@12.4-12.5 includes=1407@12.4-12.5
cuda/std/detail/libcxx/include/__iterator/iterator.h file@12.2-12.5 includes=1585@12.2-12.5
cuda/std/detail/libcxx/include/__iterator/iterator_traits.h file@12.2-12.5 includes=1413@12.2-12.3 includes=1342,1354,1431@12.2-12.5
cuda/std/detail/libcxx/include/__iterator/mergeable.h file@12.4-12.5 includes=1390,1395,1430@12.4-12.5
cuda/std/detail/libcxx/include/__iterator/move_iterator.h file@12.2-12.5 includes=1421@12.2-12.4 includes=1419,1424,1587@12.5
cuda/std/detail/libcxx/include/__iterator/move_sentinel.h file@12.4-12.5 includes=1352@12.4-12.5
cuda/std/detail/libcxx/include/__iterator/next.h file@12.2-12.5 includes=1405@12.2-12.5
cuda/std/detail/libcxx/include/__iterator/ostream_iterator.h file@12.2-12.5 includes=1420,1421,1444,1592@12.2-12.5
cuda/std/detail/libcxx/include/__iterator/ostreambuf_iterator.h file@12.2-12.5 includes=1420,1421,1592@12.2-12.5
cuda/std/detail/libcxx/include/__iterator/permutable.h file@12.4-12.5 includes=1419@12.4-12.5
cuda/std/detail/libcxx/include/__iterator/prev.h file@12.2-12.5 includes=1405@12.2-12.5
cuda/std/detail/libcxx/include/__iterator/projected.h file@12.4-12.5 includes=1407@12.4-12.5
cuda/std/detail/libcxx/include/__iterator/readable_traits.h file@12.2-12.5 includes=1475,1524,1564@12.2-12.3 includes=1557@12.2-12.5 includes=1413@12.4-12.5
cuda/std/detail/libcxx/include/__iterator/reverse_access.h file@12.2-12.5 includes=1433,1591@12.2-12.5
cuda/std/detail/libcxx/include/__iterator/reverse_iterator.h file@12.2-12.5 includes=1421,1444@12.2-12.4 includes=1420@12.2-12.5 includes=1419,1425,1429,1518@12.5
cuda/std/detail/libcxx/include/__iterator/size.h file@12.2-12.5 includes=1474,1549@12.2-12.5
cuda/std/detail/libcxx/include/__iterator/sortable.h file@12.4-12.5 includes=1390,1395,1428,1430@12.4-12.5
cuda/std/detail/libcxx/include/__iterator/unreachable_sentinel.h file@12.4-12.5 includes=1407@12.4-12.5
cuda/std/detail/libcxx/include/__iterator/wrap_iter.h file@12.2-12.5 includes=1421,1446,1494,1537@12.2-12.5
cuda/std/detail/libcxx/include/__mdspan/default_accessor.h file@12.2-12.5 includes=1496@12.2-12.5
cuda/std/detail/libcxx/include/__mdspan/extents.h file@12.2-12.5 includes=1600@12.2-12.5
cuda/std/detail/libcxx/include/__mdspan/full_extent_t.h file@12.2-12.5 includes=1547,1567@12.2-12.5
cuda/std/detail/libcxx/include/__mdspan/layout_stride.h file@12.2-12.5 includes=1439,1596@12.2-12.5
cuda/std/detail/libcxx/include/__mdspan/mdspan.h file@12.2-12.5 includes=1438,1441@12.2-12.5
cuda/std/detail/libcxx/include/__mdspan/submdspan.h file@12.2-12.5 includes=1440,1442@12.2-12.5
cuda/std/detail/libcxx/include/__memory/addressof.h file@12.2-12.5
cuda/std/detail/libcxx/include/__memory/construct_at.h file@12.2-12.5 includes=1404,1444,1494,1536,1542,1569,1572@12.2-12.5 includes=1564@12.4-12.5
cuda/std/detail/libcxx/include/__memory/pointer_traits.h file@12.2-12.5 includes=1444,1476,1477,1491,1564,1567@12.2-12.5
cuda/std/detail/libcxx/include/__ranges/access.h file@12.5 includes=1407,1452@12.5
cuda/std/detail/libcxx/include/__ranges/concepts.h file@12.5 includes=1450,1453,1456,1591@12.5
cuda/std/detail/libcxx/include/__ranges/dangling.h file@12.5 includes=1448@12.5
cuda/std/detail/libcxx/include/__ranges/data.h file@12.5 includes=1433,1447,1558@12.5
cuda/std/detail/libcxx/include/__ranges/empty.h file@12.5 includes=1456@12.5
cuda/std/detail/libcxx/include/__ranges/enable_borrowed_range.h file@12.5
cuda/std/detail/libcxx/include/__ranges/enable_view.h file@12.5 includes=1343,1351,1564@12.5
cuda/std/detail/libcxx/include/__ranges/rbegin.h file@12.5 includes=1433,1447@12.5
cuda/std/detail/libcxx/include/__ranges/rend.h file@12.5 includes=1454@12.5
cuda/std/detail/libcxx/include/__ranges/size.h file@12.5 includes=1447,1544,1550,1587@12.5
cuda/std/detail/libcxx/include/__ranges/subrange.h file@12.5 includes=1400,1449,1458,1463,1519@12.5
cuda/std/detail/libcxx/include/__ranges/view_interface.h file@12.5 includes=1448,1451@12.5
cuda/std/detail/libcxx/include/__ranges/views.h file@12.5
cuda/std/detail/libcxx/include/__string file@-12.5,12.8-13.0 unread@-12.5 includes=650,661,662,684,720,1592@12.8-13.0
cuda/std/detail/libcxx/include/__tuple file@-12.1
cuda/std/detail/libcxx/include/__tuple_dir/tuple_element.h file@12.2-12.5 includes=1585@12.2-12.3 includes=1464,1465,1469,1571@12.2-12.5
cuda/std/detail/libcxx/include/__tuple_dir/tuple_size.h file@12.2-12.5 includes=1493,1548,1585@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/add_const.h file@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/add_cv.h file@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/add_lvalue_reference.h file@12.2-12.5 includes=1529@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/add_pointer.h file@12.2-12.5 includes=1547@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/add_rvalue_reference.h file@12.2-12.5 includes=1529@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/add_volatile.h file@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/aligned_storage.h file@12.2-12.5 includes=1475,1585@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/aligned_union.h file@12.2-12.5 includes=1470@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/alignment_of.h file@12.2-12.5 includes=1585@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/common_reference.h file@12.2-12.5 includes=1464,1465,1466,1468,1469,1474,1478,1496,1530@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/common_type.h file@12.2-12.5 includes=1477,1564,1567@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/conditional.h file@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/conjunction.h file@12.2-12.5 includes=1475,1479,1483@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/decay.h file@12.2-12.5 includes=1467,1475,1487,1505,1557@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/disjunction.h file@12.2-12.5 includes=1483@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/enable_if.h file@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/extent.h file@12.2-12.5 includes=1585@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/has_unique_object_representation.h file@12.2-12.5 includes=1553@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/has_virtual_destructor.h file@12.2-12.5 includes=1483@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/integral_constant.h file@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_abstract.h file@12.2-12.5 includes=1483@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_aggregate.h file@12.2-12.5 includes=1483@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_arithmetic.h file@12.2-12.5 includes=1504,1507@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_array.h file@12.2-12.5 includes=1585@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_assignable.h file@12.2-12.5 includes=1547,1567@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_base_of.h file@12.2-12.5 includes=1483@12.2-12.3 includes=1491,1567,1585@12.4-12.5
cuda/std/detail/libcxx/include/__type_traits/is_bounded_array.h file@12.2-12.5 includes=1585@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_class.h file@12.2-12.5 includes=1545@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_compound.h file@12.2-12.5 includes=1506@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_const.h file@12.2-12.5 includes=1483@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_constant_evaluated.h file@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_constructible.h file@12.2-12.5 includes=1476,1478,1489,1500,1547,1551@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_convertible.h file@12.2-12.5 includes=1487,1505,1547,1567@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_copy_assignable.h file@12.2-12.5 includes=1464,1466,1488@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_copy_constructible.h file@12.2-12.5 includes=1464,1466,1495@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_default_constructible.h file@12.2-12.5 includes=1495@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_destructible.h file@12.2-12.5 includes=1505,1553,1567@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_empty.h file@12.2-12.5 includes=1483@12.2-12.3 includes=1491@12.4-12.5
cuda/std/detail/libcxx/include/__type_traits/is_enum.h file@12.2-12.5 includes=1487,1491,1504,1511,1526,1547@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_final.h file@12.2-12.5 includes=1483@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_floating_point.h file@12.2-12.5 includes=1483,1555@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_function.h file@12.2-12.5 includes=1493,1528@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_fundamental.h file@12.2-12.5 includes=1523,1547@12.2-12.5 includes=1486@12.4-12.5
cuda/std/detail/libcxx/include/__type_traits/is_integral.h file@12.2-12.5 includes=1483,1555@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_literal_type.h file@12.2-12.5 includes=1530,1553@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_member_function_pointer.h file@12.2-12.5 includes=1505,1585@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_member_object_pointer.h file@12.2-12.5 includes=1509@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_member_pointer.h file@12.2-12.5 includes=1509@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_move_assignable.h file@12.2-12.5 includes=1466,1468,1488@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_move_constructible.h file@12.2-12.5 includes=1466,1468,1495@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_nothrow_assignable.h file@12.2-12.5 includes=1488,1530@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_nothrow_constructible.h file@12.2-12.5 includes=1495,1530@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_nothrow_convertible.h file@12.2-12.5 includes=1476,1478,1496@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_nothrow_copy_assignable.h file@12.2-12.5 includes=1464,1466,1514@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_nothrow_copy_constructible.h file@12.2-12.5 includes=1464,1466,1515@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_nothrow_default_constructible.h file@12.2-12.5 includes=1515@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_nothrow_destructible.h file@12.2-12.5 includes=1500,1530@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_nothrow_move_assignable.h file@12.2-12.5 includes=1466,1468,1514@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_nothrow_move_constructible.h file@12.2-12.5 includes=1468,1515@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_null_pointer.h file@12.2-12.5 includes=1585@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_object.h file@12.2-12.5 includes=1530@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_pod.h file@12.2-12.5 includes=1537,1538,1540,1541@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_pointer.h file@12.2-12.5 includes=1483,1555@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_polymorphic.h file@12.2-12.5 includes=1483@12.2-12.3 includes=1479@12.2-12.5 includes=1491,1567@12.4-12.5
cuda/std/detail/libcxx/include/__type_traits/is_reference.h file@12.2-12.5 includes=1483@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_same.h file@12.2-12.5 includes=1483@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_scalar.h file@12.2-12.5 includes=1486,1502,1523@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_signed.h file@12.2-12.5 includes=1486@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_standard_layout.h file@12.2-12.5 includes=1483@12.2-12.3 includes=1530,1553@12.4-12.5
cuda/std/detail/libcxx/include/__type_traits/is_swappable.h file@12.2-12.5 includes=1512,1513,1521,1522@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_trivial.h file@12.2-12.5 includes=1539,1540@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_trivially_assignable.h file@12.2-12.5 includes=1530@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_trivially_constructible.h file@12.2-12.5 includes=1530@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_trivially_copy_assignable.h file@12.2-12.5 includes=1464,1466,1535@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_trivially_copy_constructible.h file@12.2-12.5 includes=1464,1466,1536@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_trivially_copyable.h file@12.2-12.5 includes=1530,1553@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_trivially_default_constructible.h file@12.2-12.5 includes=1536@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_trivially_destructible.h file@12.2-12.5 includes=1500,1530@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_trivially_move_assignable.h file@12.2-12.5 includes=1466,1468,1535@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_trivially_move_constructible.h file@12.2-12.5 includes=1468,1536@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_unbounded_array.h file@12.2-12.5 includes=1483@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_union.h file@12.2-12.5 includes=1483,1555@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_unsigned.h file@12.2-12.5 includes=1486@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_void.h file@12.2-12.5 includes=1556@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/is_volatile.h file@12.2-12.5 includes=1483@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/make_signed.h file@12.2-12.5 includes=1502,1548@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/make_unsigned.h file@12.2-12.5 includes=1475,1502,1546,1548@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/negation.h file@12.2-12.5 includes=1483@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/rank.h file@12.2-12.5 includes=1585@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/remove_all_extents.h file@12.2-12.5 includes=1585@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/remove_const.h file@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/remove_cv.h file@12.2-12.5 includes=1554,1560@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/remove_cvref.h file@12.2-12.5 includes=1529,1559@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/remove_extent.h file@12.2-12.5 includes=1585@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/remove_pointer.h file@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/remove_reference.h file@12.2-12.5 includes=1585@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/remove_volatile.h file@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/result_of.h file@12.2-12.5 includes=1391@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/type_identity.h file@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/underlying_type.h file@12.2-12.5 includes=1502@12.2-12.5
cuda/std/detail/libcxx/include/__type_traits/void_t.h file@12.2-12.5
cuda/std/detail/libcxx/include/__utility/as_const.h file@12.2-12.5 includes=1464@12.2-12.5
cuda/std/detail/libcxx/include/__utility/cmp.h file@12.2-12.5 includes=1595@12.2-12.5
cuda/std/detail/libcxx/include/__utility/declval.h file@12.2-12.5
cuda/std/detail/libcxx/include/__utility/exchange.h file@12.2-12.5 includes=1514,1569,1572@12.2-12.5
cuda/std/detail/libcxx/include/__utility/forward.h file@12.2-12.5 includes=1528,1559@12.2-12.5
cuda/std/detail/libcxx/include/__utility/in_place.h file@12.2-12.5 includes=1559@12.2-12.3 includes=1528@12.2-12.5 includes=1556@12.4-12.5
cuda/std/detail/libcxx/include/__utility/integer_sequence.h file@12.2-12.5 includes=1507@12.2-12.3 includes=1585@12.4-12.5
cuda/std/detail/libcxx/include/__utility/move.h file@12.2-12.5 includes=1498,1522@12.2-12.5
cuda/std/detail/libcxx/include/__utility/pair.h file@12.2-12.5 includes=1473,1569,1572@12.2-12.4 includes=1398,1400,1463,1497,1499,1517,1518,1519,1533,1574@12.2-12.5
cuda/std/detail/libcxx/include/__utility/piecewise_construct.h file@12.2-12.5
cuda/std/detail/libcxx/include/__utility/swap.h file@12.2-12.5 includes=1533,1572@12.2-12.5
cuda/std/detail/libcxx/include/__variant/monostate.h file@12.5 includes=1563,1573,1575,1586@12.5
cuda/std/detail/libcxx/include/algorithm file@-13.1 unread@12.5-12.9 includes=1335,1581,1590@12.2-12.4 includes=646,647,648,649,651,652,653,654,655,656,657,658,661,662,664,665,666,667,668,670,671,673,674,675,678,683,686,688,691,692,693,694,695,696,697,699,707,708,709,710,711,712,713,714,716,717,718,721,722,723,724,725,726,727,733,734,735,903,943,1314,1607@13.0-13.1 includes=705,706,1037,1045@13.1
cuda/std/detail/libcxx/include/array file@-13.0 includes=1577@12.2-12.4 includes=1330,1331,1333,1335,1404,1408,1411,1432,1434,1592,1595@12.5 includes=1327@12.6 includes=656,659,678,732,854,882,888,891,912,914,1215,1612@12.6-13.0 includes=1326@12.9
cuda/std/detail/libcxx/include/atomic file@-12.5 includes=0,2,1355,1573,1582,1592@12.2-12.5
cuda/std/detail/libcxx/include/barrier file@-12.8 includes=1356,1579@12.2-12.5 includes=847,854,947,1312@12.6-12.8
cuda/std/detail/libcxx/include/bit file@-12.6 includes=1595@12.2-12.5 includes=1612@12.6
cuda/std/detail/libcxx/include/chrono file@-13.2 includes=1763@12.2-12.4 includes=1589,1595,1598@12.2-12.5 includes=1329,1612,1621@12.6-13.1 includes=1102,1124@13.1 includes=761,762,764,766,767,773@13.2
cuda/std/detail/libcxx/include/cmath file@-13.1 includes=1595@12.2-12.5 includes=1357,1358@12.5 includes=848,849@12.6-12.8 includes=1612@12.6-12.9 includes=777,795@12.9 includes=793,794,798,799,804,840,1627@12.9-13.1 includes=802@13.0 includes=784,785,786,787,788,789,792,805@13.0-13.1 includes=782,796,800@13.1
cuda/std/detail/libcxx/include/complex file@-13.0 includes=1583@12.2-12.4 includes=1359,1360@12.5 includes=814,815,1322@12.6-13.0 includes=874,1090@12.9-13.0
cuda/std/detail/libcxx/include/cstddef file@-12.8 includes=1361,1479,1507@12.2-12.5 includes=850,1107,1136,1630@12.6-12.8
cuda/std/detail/libcxx/include/cstdint file@-12.9 includes=1321,1630@12.6-12.9
cuda/std/detail/libcxx/include/cstdlib file@-12.9 includes=1650@12.6-12.8 includes=840,842@12.9
cuda/std/detail/libcxx/include/cstring file@-12.9 unread@-12.5 includes=1650@12.6-12.8 includes=0,1763@12.9
cuda/std/detail/libcxx/include/ctime file@-13.0 includes=1650@12.6-12.8 includes=0,1763@12.9-13.0
cuda/std/detail/libcxx/include/functional file@-12.6 includes=1582,1593@12.2-12.4 includes=1388,1389,1392,1393,1397@12.2-12.5 includes=1334,1395@12.5 includes=1592@12.5-12.6 includes=720,861,862,865,866,868,870,945@12.6
cuda/std/detail/libcxx/include/initializer_list file@-12.6 unread@-12.1 includes=1650@12.6
cuda/std/detail/libcxx/include/iosfwd file@-13.1 includes=1402@12.2-12.5 includes=878@12.6-13.0 includes=1630@12.6-13.1
cuda/std/detail/libcxx/include/iterator file@-12.6 includes=1407@12.2-12.3 includes=1409,1425,1429@12.2-12.4 includes=1404,1406,1408,1410,1411,1412,1415,1416,1417,1423,1426,1427,1432,1434,1437,1602@12.2-12.5 includes=1424@12.4 includes=1414,1422,1435,1436@12.4-12.5 includes=1339@12.5 includes=882,884,888,890,891,892,894,895,896,897,902,903,906,907,912,914,915,916,1324,1627@12.6
cuda/std/detail/libcxx/include/latch file@-12.8 includes=1362,1579@12.2-12.5 includes=851,1312@12.6-12.8
cuda/std/detail/libcxx/include/limits file@-12.8 includes=1602@12.2-12.5 includes=1627@12.6-12.8
cuda/std/detail/libcxx/include/numeric file@-12.5 unread@-12.1 includes=1583,1590@12.2-12.5
cuda/std/detail/libcxx/include/optional file@-13.0 unread@-12.1 includes=1346,1524@12.2-12.4 includes=1445,1537,1538,1541,1543,1563,1570,1573,1575,1586,1587,1591@12.2-12.5 includes=1173,1327@12.6 includes=1588@12.6-12.9 includes=854,940,947,1169,1170,1175,1198,1206,1210,1212,1326,1608@12.6-13.0 includes=1186,1187@13.0
cuda/std/detail/libcxx/include/ratio file@-13.0 includes=1602@12.2-12.5 includes=1627@12.6-13.0 includes=1321@13.0
cuda/std/detail/libcxx/include/semaphore file@-12.8 includes=1384,1579@12.2-12.5 includes=852,1312@12.6-12.8
cuda/std/detail/libcxx/include/span file@-13.0 unread@-12.1 includes=1401,1578@12.2-12.5 includes=1437@12.5 includes=877,878,1311@12.6-13.0 includes=1169@12.9-13.0
cuda/std/detail/libcxx/include/tuple file@-13.1 includes=1603@12.2-12.5 includes=1399@12.2-12.6 includes=1091,1628@12.6-13.1 includes=936@12.8-13.1 includes=1627@12.9-13.1
cuda/std/detail/libcxx/include/type_traits file@-12.6 includes=1444,1575@12.2-12.4 includes=1390,1471,1472,1473,1480,1481,1482,1484,1485,1490,1492,1494,1497,1499,1501,1503,1508,1516,1517,1518,1519,1520,1524,1525,1527,1531,1532,1534,1542,1543,1544,1549,1550,1552,1558,1561,1562,1563,1586@12.2-12.5 includes=1332,1650@12.5 includes=677,863,1099,1100,1101,1108,1109,1110,1112,1113,1118,1120,1122,1125,1127,1129,1132,1138,1146,1147,1148,1149,1150,1154,1155,1158,1162,1163,1164,1166,1174,1175,1176,1182,1183,1185,1193,1196,1197,1326@12.6
cuda/std/detail/libcxx/include/utility file@-12.6 includes=1336,1343,1349,1350,1354,1396@12.2-12.4 includes=1339,1445,1565,1566,1570,1573,1587,1591@12.2-12.5 includes=940,1200,1201,1205,1206,1210,1213,1215,1324,1588,1608@12.6
cuda/std/detail/libcxx/include/variant file@-13.1 unread@-12.4 includes=1576,1601@12.5 includes=1218@12.6-12.8 includes=1626@12.6-13.1 includes=854,867@12.8-13.1
cuda/std/execution file@13.1- includes=855@13.1-13.3 includes=1131@13.2-13.3 includes=856@13.3 includes=970,971,972,973,975,976,977,978,979,980,982,983,984,985,986,987,989,990,991,993,994,995,996,997,998,999,1000,1001,1002,1003,1005,1006,1007,1009,1010,1011,1013,1014,1015,1016,1017,1018,1019,1020,1021,1022,1023,1024,1025,1026@13.4-
cuda/std/expected file@12.2- includes=1385,1654@12.2-12.5 includes=858@12.6-
cuda/std/functional file includes=1320,1399,1610,1628@-12.1 includes=1590@-12.6 includes=1654@12.2-12.4 includes=1592@12.8-13.1 includes=681,684,720,854,861,862,865,866,868,870,945,947@12.8- includes=878,1170@13.2-
cuda/std/initializer_list file includes=1654@-12.5 includes=1591@12.2-12.6 includes=1650@12.8 includes=0,1763@12.9-
cuda/std/inplace_vector file@12.8- includes=656,658,678,707,710,717,944,1062@12.8- includes=1166@12.9- includes=854@13.4 includes=966,968,1187,1206@13.5-
cuda/std/iterator file includes=1592,1627@-12.1 includes=1593@-12.6 includes=1654@12.2-12.4 includes=1122@12.8 includes=882,1169@12.8-13.3 includes=884,888,890,891,892,894,895,896,897,902,903,906,907,912,914,915,916,1324@12.8- includes=887@13.1- includes=878@13.2- includes=885@13.4-
cuda/std/latch file includes=1312@-12.1 includes=1594@-12.8 includes=1654@12.2-12.4 includes=420@12.9-
cuda/std/limits file includes=1627@-12.1 includes=1595@-12.8 includes=1654@12.2-12.4 includes=740,1321@12.9 includes=1318,1326@13.0 includes=918@13.0- includes=1656@13.1-13.3
cuda/std/linalg file@13.0- includes=920,922@13.0-
cuda/std/mdspan file@12.2- includes=1654@12.2-12.4 includes=1443@12.2-12.5 includes=930@12.6-12.9 includes=924,933@13.0-
cuda/std/memory file@12.9- includes=938@12.9-13.0 includes=935,944@12.9- includes=943@13.2-
cuda/std/numbers file@13.0- includes=1107,1133,1630@13.0 includes=1656@13.0- includes=740,1318@13.1- includes=1160@13.2-13.3
cuda/std/numeric file@12.6- includes=948,949,950,951,952,953,954,955,956,957,963,964,965@12.6- includes=958,960,961,962@13.4-
cuda/std/optional file@12.2- includes=1654@12.2-12.5 includes=1597@12.2-13.0 includes=967@13.1-
cuda/std/random file@13.3- includes=1028,1029,1030,1032,1033,1036,1037,1038,1041,1043,1044,1045,1047@13.3-
cuda/std/ranges file@12.5- includes=1455,1457,1459,1593@12.5 includes=1073@12.6-13.0 includes=1068,1078,1610@12.6- includes=1058,1064,1067@13.0 includes=1052,1071,1074,1075,1076@13.1- includes=1055,1070@13.3- includes=1050,1056,1061@13.4- includes=1079@13.5-
cuda/std/ratio file includes=1627@-12.1 includes=1598@-13.0 includes=1326@-12.1,13.1- includes=1654@12.2-12.4 includes=1111,1321@13.1-
cuda/std/semaphore file includes=1312@-12.1 includes=1599@-12.8 includes=1654@12.2-12.4 includes=591,1080@12.9-
cuda/std/source_location file@12.9- includes=1326@12.9-
cuda/std/span file@12.2- includes=1654@12.2-12.4 includes=1600@12.2-13.0 includes=877,878,1169,1311@13.1-
cuda/std/string_view file@13.1- includes=660,661,662,684,854,879,882,888,891,912,914,1051,1164,1210,1212,1612@13.1- includes=878@13.2- includes=1172@13.4- includes=1328@13.5-
cuda/std/tuple file includes=1607@-12.1 includes=1601@-13.1 includes=1654@12.2-12.4 includes=1082,1084,1087,1091@13.2-
cuda/std/type_traits file includes=1325,1630@-12.1 includes=1602@-12.6 includes=1654@12.2-12.4 includes=1197@12.8 includes=1326@12.8-13.1 includes=677,863,1099,1100,1101,1108,1109,1110,1112,1113,1118,1120,1122,1125,1127,1129,1132,1138,1146,1147,1148,1149,1150,1154,1155,1158,1162,1163,1164,1166,1174,1175,1176,1182,1183,1185,1193,1196@12.8- includes=1181@12.9-13.4 includes=1093,1097@12.9- includes=1186,1187@13.0- includes=1137,1157,1321@13.1- includes=1131,1169,1170,1171,1172,1173@13.2- includes=1179@13.5-
cuda/std/utility file includes=1461,1627@-12.1 includes=1603@-12.6 includes=1654@12.2-12.4 includes=1210,1588@12.8 includes=1213@12.8-13.1 includes=940,1200,1201,1205,1206,1215,1324,1608@12.8- includes=869,1084,1208@12.9-
cuda/std/variant file@12.5- includes=1604@12.5-13.1 includes=867,1208,1220@13.2-
cuda/std/version file includes=1654@-12.5 includes=1650@12.6-12.8 includes=0,1763@12.9-
cuda/stream file@13.1- includes=592,595@13.1-
cuda/stream_ref file@12.2- includes=1311,1627@12.2-12.5 includes=853,1325@12.6-13.0 includes=1668@12.9-13.0 includes=592@13.1-
cuda/tma file@13.2- includes=0,1763@13.2-
cuda/type_traits file@12.9- includes=598,1627@12.9- includes=600@13.3 includes=603@13.3- includes=597,599@13.4-
cuda/utility file@13.1- includes=607,1628@13.1- includes=605@13.2-
cuda/version file@12.4- includes=1630@12.4-
cuda/warp file@13.0- includes=611@13.0- includes=609@13.1- includes=610@13.5-
cuda/work_stealing file@13.0- includes=386@13.0-
cudaEGL.h file unread
cudaEGLTypedefs.h file unread
cudaGL.h file unread
cudaGLTypedefs.h file unread
cudaProfilerTypedefs.h file unread
cudaTypedefs.h file includes=331
cudaVDPAU.h file unread
cudaVDPAUTypedefs.h file unread
cuda_awbarrier.h file includes=1649
cuda_awbarrier_helpers.h file includes=1763
cuda_awbarrier_primitives.h file includes=1648
cuda_bf16.h file includes=1651 includes=1654@12.2-
cuda_bf16.hpp file includes=1763@-12.2
cuda_device_runtime_api.h file includes=1734
cuda_egl_interop.h file unread
cuda_fp16.h file includes=1655 includes=2569@12.2- includes=1763@12.3-
cuda_fp16.hpp file includes=1763@-12.2
cuda_fp4.h file@12.8- includes=1657,1658@12.8-
cuda_fp4.hpp file@12.8- includes=0@12.8-13.4
cuda_fp6.h file@12.8- includes=1659,1660@12.8-
cuda_fp6.hpp file@12.8- includes=0@12.8-13.4
cuda_fp8.h file includes=1654,2571@-12.1 includes=1650,1661
cuda_fp8.hpp file includes=0@12.8-13.4 includes=1763@12.8-
cuda_gl_interop.h file unread
cuda_occupancy.h file
cuda_pipeline.h file includes=1647,1666
cuda_pipeline_helpers.h file
cuda_pipeline_primitives.h file includes=1649,1665
cuda_runtime.h file includes=3,22,27,30,1731,1733,1738,2569
cuda_runtime_api.h file includes=1,1652
cuda_stdint.h file
cuda_surface_types.h file@-12.9 unread@-12.9
cuda_texture_types.h file@-12.9 unread@-12.9
cuda_tf32.h file@13.3- unread@13.3-
cuda_tile.h file@13.3- unread@13.3-
cuda_vdpau_interop.h file unread
cudalibxt.h file includes=1667
cudart_platform.h file unread
cufft.h file includes=46,1734,1738
cufftXt.h file includes=1675,1677
cufft_device.h file@13.1- unread@13.1-
cufftw.h file unread
cupti.h file includes=1668,1682,1687,1690,1698,1701
cupti_activity.h file includes=1688@-12.9 includes=1684,1689 includes=1683@12.3- includes=1686@12.4-
cupti_activity_deprecated.h file@12.3-
cupti_callbacks.h file includes=1,331,1669,1697
cupti_checkpoint.h file unread
cupti_common.h file@12.4-
cupti_driver_cbid.h file
cupti_events.h file includes=331,1669,1697
cupti_metrics.h file includes=331,1669,1697@-12.9 includes=1688@13.0-
cupti_nvtx_cbid.h file
cupti_pcsampling.h file unread
cupti_pcsampling_util.h file unread
cupti_pmsampling.h file@12.6- unread@12.6-
cupti_profiler_host.h file@12.6- unread@12.6-
cupti_profiler_target.h file unread
cupti_range_profiler.h file@12.6- unread@12.6-
cupti_result.h file
cupti_runtime_cbid.h file
cupti_sass_metrics.h file@12.2- unread@12.2-
cupti_target.h file unread
cupti_version.h file includes=1669,1697
curand.h file includes=1667
curand_discrete.h file
curand_discrete2.h file includes=1708,1711,1715
curand_globals.h file
curand_kernel.h file includes=1703,1704,1705,1707,1713,1716,1717,1718
curand_lognormal.h file includes=1708,1711,1715
curand_mrg32k3a.h file
curand_mtgp32.h file
curand_mtgp32_host.h file unread
curand_mtgp32_kernel.h file includes=1702,1709,1763
curand_mtgp32dc_p_11213.h file unread
curand_normal.h file includes=1708,1711,1714,1715
curand_normal_static.h file includes=1763
curand_philox4x32_x.h file includes=1763
curand_poisson.h file includes=1708,1711,1715
curand_precalc.h file
curand_uniform.h file includes=1708,1711,1715
cusolverDn.h file includes=330,1724
cusolverMg.h file includes=1719
cusolverRf.h file includes=46,1724,1734
cusolverSp.h file includes=330,1724,1725
cusolverSp_LOWLEVEL_PREVIEW.h file unread
cusolver_common.h file includes=1738
cusparse.h file includes=1668@-12.1 includes=46,1654,1738
cusparse_v2.h file unread
device_atomic_functions.h file includes=1728
device_atomic_functions.hpp file includes=1668
device_double_functions.h file unread
device_functions.h file unread
device_launch_parameters.h file includes=2571
device_types.h file includes=31
driver_functions.h file includes=1
driver_types.h file includes=2571
host_config.h file unread
host_defines.h file unread
iostream
library_types.h file
math_constants.h file
math_functions.h file unread
mma.h file includes=35
npp.h file includes=1743,1745,1756
nppcore.h file includes=1744
nppdefs.h file includes=1667
nppi.h file includes=1746,1747,1748,1749,1750,1751,1752,1753,1754,1755
nppi_arithmetic_and_logical_operations.h file includes=1744
nppi_color_conversion.h file includes=1744
nppi_data_exchange_and_initialization.h file includes=1744
nppi_filtering_functions.h file includes=1744
nppi_geometry_transforms.h file includes=1744
nppi_linear_transforms.h file includes=1744
nppi_morphological_operations.h file includes=1744
nppi_statistics_functions.h file includes=1744
nppi_support_functions.h file includes=1744
nppi_threshold_and_compare_operations.h file includes=1744
npps.h file includes=1757,1758,1759,1760,1761,1762
npps_arithmetic_and_logical_operations.h file includes=1744
npps_conversion_functions.h file includes=1744
npps_filtering_functions.h file includes=1744
npps_initialization.h file includes=1744
npps_statistics_functions.h file includes=1744
npps_support_functions.h file includes=1744
nv/target file
nvToolsExt.h file@-12.8 unread@-12.8
nvToolsExtCuda.h file@-12.8 unread@-12.8
nvToolsExtCudaRt.h file@-12.8 unread@-12.8
nvToolsExtOpenCL.h file@-12.8 unread@-12.8
nvToolsExtSync.h file@-12.8 unread@-12.8
nvblas.h file unread
nvjpeg.h file includes=1668,1738
nvml.h file
nvrtc.h file
nvtx3/nvToolsExt.h file includes=1798,1807,1808
nvtx3/nvToolsExtCounters.h file@13.0- unread@13.0-13.4 includes=1780,1790@13.5-
nvtx3/nvToolsExtCuda.h file includes=331,1773,1801
nvtx3/nvToolsExtCudaRt.h file includes=331,1734,1773,1800
nvtx3/nvToolsExtMem.h file@13.0- unread@13.0-
nvtx3/nvToolsExtMemCudaRt.h file@13.0- unread@13.0-
nvtx3/nvToolsExtOpenCL.h file unread
nvtx3/nvToolsExtPayload.h file@13.0- unread@13.0 includes=1773,1793,1797@13.1-
nvtx3/nvToolsExtPayloadHelper.h file@13.0- unread@13.0 includes=1795@13.1-
nvtx3/nvToolsExtSemanticsCorrelation.h file@13.2- unread@13.2-13.4 includes=1780@13.5-
nvtx3/nvToolsExtSemanticsCounters.h file@13.0- unread@13.0-13.4 includes=1780@13.5-
nvtx3/nvToolsExtSemanticsScope.h file@13.0- unread@13.0-13.4 includes=1780@13.5-
nvtx3/nvToolsExtSemanticsTime.h file@13.0- unread@13.0-13.4 includes=1780@13.5-
nvtx3/nvToolsExtSync.h file unread
nvtx3/nvtx3.hpp file@12.9- includes=1773@12.9-13.0 includes=1780@13.1-13.4 includes=1781@13.1- includes=1774,1782,1783,1784,1785@13.5-
nvtx3/nvtxDetail/nvtxExtHelperMacros.h file@13.0- unread@13.0
nvtx3/nvtxDetail/nvtxExtImpl.h file@13.0- unread@13.0 includes=1794@13.1-
nvtx3/nvtxDetail/nvtxExtImplCounters_v1.h file@13.0- unread@13.0-13.4 includes=1789@13.5-
nvtx3/nvtxDetail/nvtxExtImplMemCudaRt_v1.h file@13.0- unread@13.0-
nvtx3/nvtxDetail/nvtxExtImplMem_v1.h file@13.0- unread@13.0-
nvtx3/nvtxDetail/nvtxExtImplPayload_v1.h file@13.0- unread@13.0 includes=1789,1796@13.1-
nvtx3/nvtxDetail/nvtxExtInit.h file@13.0- unread@13.0
nvtx3/nvtxDetail/nvtxExtPayloadHelperInternal.h file@13.0- unread@13.0 includes=1788@13.1-
nvtx3/nvtxDetail/nvtxExtPayloadTypeInfo.h file@13.0- unread@13.0
nvtx3/nvtxDetail/nvtxExtTypes.h file@13.0- unread@13.0
nvtx3/nvtxDetail/nvtxImpl.h file includes=1799,1804,1805,1806
nvtx3/nvtxDetail/nvtxImplCore.h file
nvtx3/nvtxDetail/nvtxImplCudaRt_v3.h file
nvtx3/nvtxDetail/nvtxImplCuda_v3.h file
nvtx3/nvtxDetail/nvtxImplOpenCL_v3.h file unread
nvtx3/nvtxDetail/nvtxImplSync_v3.h file unread
nvtx3/nvtxDetail/nvtxInit.h file
nvtx3/nvtxDetail/nvtxInitDecls.h file
nvtx3/nvtxDetail/nvtxInitDefs.h file
nvtx3/nvtxDetail/nvtxLinkOnce.h file
nvtx3/nvtxDetail/nvtxTypes.h file
nvtxw3/nvtxw3.h file@13.5- unread@13.5-
nvtxw3/nvtxw3_counter_helpers.h file@13.5- unread@13.5-
nvtxw3/nvtxw3_event_helpers.h file@13.5- unread@13.5-
nvtxw3/nvtxw3_helpers.h file@13.5- unread@13.5-
nvtxw3/nvtxw3_loader.h file@13.5- unread@13.5-
nvtxw3/nvtxw3_setup_helpers.h file@13.5- unread@13.5-
sm_20_atomic_functions.h file includes=1816
sm_20_atomic_functions.hpp file includes=1668
sm_20_intrinsics.h file includes=1818
sm_20_intrinsics.hpp file includes=1668
sm_30_intrinsics.h file includes=1820
sm_30_intrinsics.hpp file includes=1668
sm_32_atomic_functions.h file includes=1822
sm_32_atomic_functions.hpp file includes=1668
sm_32_intrinsics.h file includes=1824
sm_32_intrinsics.hpp file includes=1668
sm_35_atomic_functions.h file includes=1821
sm_35_intrinsics.h file includes=1823@-12.2
sm_60_atomic_functions.h file includes=1828
sm_60_atomic_functions.hpp file includes=1668
sm_61_intrinsics.h file includes=1830
sm_61_intrinsics.hpp file includes=1668
surface_functions.h file@-12.9 unread@-12.9
surface_indirect_functions.h file includes=1668
surface_types.h file includes=1734
texture_fetch_functions.h file@-12.9 unread@-12.9
texture_indirect_functions.h file includes=1668
texture_types.h file includes=1734
thrust/addressof.h file includes=1960@-12.9 includes=1889@-12.3,13.0- includes=934@13.0,13.4-
thrust/adjacent_difference.h file includes=1851,1929
thrust/advance.h file includes=1852@-13.0 includes=1889 includes=1610@13.1 includes=905,909@13.2-
thrust/allocate_unique.h file includes=1959,1977
thrust/async/copy.h file@-12.9 includes=1987,2043,2288@-12.9
thrust/async/for_each.h file@-12.9 includes=1987,2043,2289@-12.9
thrust/async/reduce.h file@-12.9 includes=1987,2050,2290,2553@-12.9 includes=2557@12.8-12.9
thrust/async/scan.h file@-12.9 includes=1987,2050,2291,2553@-12.9 includes=2557@12.8-12.9
thrust/async/sort.h file@-12.9 includes=1987,2043,2292,2553@-12.9
thrust/async/transform.h file@-12.9 includes=1987,2043,2293@-12.9
thrust/binary_search.h file includes=2124@-13.1 includes=1867 includes=1929@-12.6,12.9- includes=1210@13.2-
thrust/complex.h file includes=1869,1871,1872,1873,1874,1875,1876,1877,1878,1879,1880,1881,1882,1883,1884,1885,1886,1888,2556
thrust/copy.h file includes=1908,1910
thrust/count.h file includes=1912,2089
thrust/detail/adjacent_difference.inl file includes=2286@-13.1 includes=2340,2370 includes=2154,2205@13.2-
thrust/detail/advance.inl file@-13.0 includes=1839,2021,2341@-13.0
thrust/detail/algorithm_wrapper.h file@-13.1 includes=1889@12.4-13.1
thrust/detail/alignment.h file includes=2009@-12.6 includes=620@12.8-13.1 includes=1889@12.8- includes=351,1100@13.2-13.3
thrust/detail/allocator/allocator_system.h file@13.3- includes=2021@13.3 includes=937@13.3- includes=2089@13.4-
thrust/detail/allocator/allocator_traits.h file@-13.2 includes=1954@-12.9 includes=1960@-13.1 includes=2014,2021@-13.2 includes=2008@13.0-13.1
thrust/detail/allocator/copy_construct_range.h file includes=1856@-13.2 includes=1908,2048,2101 includes=1855@13.3- includes=1170@13.4-
thrust/detail/allocator/default_construct_range.h file@-12.6 includes=1856,2562@-12.6
thrust/detail/allocator/destroy_range.h file includes=1856@-13.2 includes=2048 includes=1855@13.3-
thrust/detail/allocator/fill_construct_range.h file includes=1856@-13.2 includes=2562 includes=1855@13.3-
thrust/detail/allocator/malloc_allocator.h file unread
thrust/detail/allocator/no_throw_allocator.h file includes=1763@-12.3 includes=1889
thrust/detail/allocator/tagged_allocator.h file includes=2021
thrust/detail/allocator/temporary_allocator.h file includes=1999@-13.0 includes=1863,2104,2270
thrust/detail/allocator/value_initialize_range.h file@12.8- includes=1856@12.8-13.2 includes=2562@12.8- includes=1855@13.3-
thrust/detail/allocator_aware_execution_policy.h file includes=1854,1927 includes=1209@13.4
thrust/detail/binary_search.inl file includes=2294@-13.1 includes=1847,2342,2370 includes=2156,2216@13.2-
thrust/detail/caching_allocator.h file unread
thrust/detail/complex/arithmetic.h file includes=1870@-13.1 includes=1848,1889 includes=1322@13.1 includes=786,788,805,1102@13.2-
thrust/detail/complex/c99math.h file@-13.1 includes=1887,1889@-13.1 includes=1322@13.1
thrust/detail/complex/catrig.h file includes=1848,1887,1889 includes=1322@13.1 includes=778,786,787,788,794,803@13.2- includes=1616@13.5-
thrust/detail/complex/catrigf.h file includes=1848,1887,1889 includes=1322@13.1 includes=778,786,787,788,794,803@13.2- includes=1616@13.5-
thrust/detail/complex/ccosh.h file includes=1848,1887,1889 includes=1875@12.6- includes=778,780,785,805@13.2-
thrust/detail/complex/ccoshf.h file includes=1848,1887,1889 includes=1875,1876@12.6- includes=778,780,785,805@13.2-
thrust/detail/complex/cexp.h file includes=1848,1887,1889 includes=780,805@13.2-
thrust/detail/complex/cexpf.h file includes=1848,1887,1889 includes=780,805@13.2-
thrust/detail/complex/clog.h file includes=1848,1887,1889 includes=786,788,794@13.2- includes=1616@13.5-
thrust/detail/complex/clogf.h file includes=1848,1887,1889 includes=786,788,794@13.2- includes=1616@13.5-
thrust/detail/complex/cpow.h file includes=2009@-13.1 includes=1848 includes=780,794,1102,1875,1877,1889@13.2-
thrust/detail/complex/cproj.h file includes=1848,1887,1889 includes=1322@13.1 includes=778,790@13.2-
thrust/detail/complex/csinh.h file includes=1848,1887,1889 includes=1875@12.6- includes=1612@13.1 includes=778,780,785,805@13.2-
thrust/detail/complex/csinhf.h file includes=1848,1887,1889 includes=1875,1876@12.6- includes=1612@13.1 includes=778,780,785,805@13.2-
thrust/detail/complex/csqrt.h file includes=1848,1887,1889 includes=1322@13.1 includes=778,786,803@13.2-
thrust/detail/complex/csqrtf.h file includes=1848,1887,1889 includes=1322@13.1 includes=778,786,803@13.2-
thrust/detail/complex/ctanh.h file includes=1848,1887,1889 includes=1322@13.1 includes=778,780,785,788,789,801,805@13.2-
thrust/detail/complex/ctanhf.h file includes=1848,1887,1889 includes=1322@13.1 includes=778,780,785,788,789,801,805@13.2-
thrust/detail/complex/math_private.h file includes=1916@-12.6 includes=1870@-13.1 includes=1848 includes=1889@12.8- includes=1326@13.3-
thrust/detail/complex/stream.h file includes=1848,1889
thrust/detail/config.h file includes=1892,2567 includes=1618@13.1-13.3 includes=1787@13.1-
thrust/detail/config/compiler.h file
thrust/detail/config/compiler_fence.h file@-12.9 unread@-12.9
thrust/detail/config/config.h file includes=1898,1899,1901@-12.4 includes=1895@-12.6 includes=1896@-12.8 includes=1893,1900@-12.9 includes=1897,1902,1904,1905 includes=1894@12.4- includes=1763@12.4-12.5,12.9- includes=1650@12.6-12.8 includes=0@12.9- includes=1890@13.0-
thrust/detail/config/cpp_compatibility.h file@-12.9 includes=1894@-12.8 includes=1325@12.5-12.8
thrust/detail/config/cpp_dialect.h file includes=1890 includes=1892@12.4-
thrust/detail/config/debug.h file@-12.6
thrust/detail/config/deprecated.h file@-12.8 includes=1894@-12.8 includes=1890@12.4-12.8
thrust/detail/config/device_system.h file
thrust/detail/config/exec_check_disable.h file@-12.4 includes=1889@-12.3 includes=1892@12.4
thrust/detail/config/forceinline.h file@-12.4 includes=1889@-12.3
thrust/detail/config/global_workarounds.h file@-12.9 includes=1890@-12.9
thrust/detail/config/host_device.h file@-12.4 includes=1889@-12.3
thrust/detail/config/host_system.h file
thrust/detail/config/memory_resource.h file includes=1854@-13.3 includes=1325,1892@13.4-
thrust/detail/config/namespace.h file includes=1897,2567@12.4-
thrust/detail/config/simple_defines.h file
thrust/detail/contiguous_storage.h file includes=1856@-13.2 includes=1907,2075 includes=937@13.3-
thrust/detail/contiguous_storage.inl file includes=1858@-12.6 includes=1857,1859,1860,1906 includes=1995@12.4-12.8 includes=1865@12.8-
thrust/detail/copy.h file includes=1909,1929
thrust/detail/copy.inl file includes=2295@-13.1 includes=1908,2343 includes=2157,2218@13.2-
thrust/detail/copy_if.h file includes=1911,1929
thrust/detail/copy_if.inl file includes=2296@-13.1 includes=1910,2344,2370 includes=2089@-13.1,13.4- includes=2158,2219@13.2-
thrust/detail/count.h file includes=1913,1929
thrust/detail/count.inl file includes=2297@-13.1 includes=1850,2345 includes=2159,2226,2394@13.2-
thrust/detail/cpp11_required.h file@-12.6 includes=1894@-12.6
thrust/detail/cpp14_required.h file@-12.9 includes=1894@-12.9
thrust/detail/cstdint.h file@-12.6 includes=1889@-12.6
thrust/detail/dependencies_aware_execution_policy.h file@-12.9 includes=1928@-12.9
thrust/detail/device_delete.inl file@-13.1 includes=2031,2032@-13.1 includes=1859@13.1
thrust/detail/device_free.inl file@-13.1 includes=1957,2032,2370@-13.1
thrust/detail/device_malloc.inl file@-13.1 includes=1957,2034,2370@-13.1
thrust/detail/device_new.inl file@-13.1 includes=2034,2036@-13.1 includes=2562@13.1
thrust/detail/device_ptr.inl file includes=2038,2039,2089
thrust/detail/distance.inl file@-13.0 includes=1839,2346@-13.0
thrust/detail/equal.inl file includes=2298@-13.1 includes=2042,2347 includes=2160,2229,2395@13.2-
thrust/detail/event_error.h file unread@13.0- includes=1915,2439@-12.9
thrust/detail/execute_with_allocator.h file includes=1953,2124@-13.1 includes=1856@-13.2 includes=1977@-12.6,12.9- includes=937@13.3- includes=351,1210,1927@13.4-
thrust/detail/execute_with_allocator_fwd.h file includes=1928@-12.9 includes=2009
thrust/detail/execute_with_dependencies.h file@-12.9 includes=2558@-12.8 includes=2008@-12.9
thrust/detail/execution_policy.h file includes=1889
thrust/detail/extrema.inl file includes=2299@-13.1 includes=2045,2348,2370 includes=2089@-13.1,13.4- includes=2162,2232@13.2-
thrust/detail/fill.inl file includes=2300@-13.1 includes=2046,2349 includes=2163,2233,2398@13.2-
thrust/detail/find.inl file includes=2301@-13.1 includes=2350 includes=2164,2234@13.2- includes=2370@13.3- includes=2089@13.4-
thrust/detail/for_each.inl file includes=2302@-13.1 includes=2048,2351,2370 includes=1968,2165,2235@13.2- includes=2089@13.4-
thrust/detail/function.h file includes=1978
thrust/detail/functional.inl file@-12.9 includes=1889,2049@-12.9
thrust/detail/functional/actor.h file includes=1938,1941,1948,1978,2049,2557@-12.6 includes=2022@-12.8 includes=2550@12.8-13.2 includes=2008@12.9- includes=1626@13.3-
thrust/detail/functional/argument.h file@-12.6 includes=2550@-12.6
thrust/detail/functional/composite.h file@-12.6 includes=1936,2550@-12.6 includes=1948@12.6
thrust/detail/functional/operators.h file includes=1940,1942,1943,1944,1946@-12.6 includes=1889@-12.6,13.3- includes=2022@12.8 includes=2550@12.8-13.2 includes=2049@12.8- includes=867@13.2- includes=1107@13.4-
thrust/detail/functional/operators/arithmetic_operators.h file@-12.6 includes=1936,1938,1945,2049@-12.6
thrust/detail/functional/operators/assignment_operator.h file@-12.6 includes=1936,1938,1945,2049@-12.6
thrust/detail/functional/operators/bitwise_operators.h file@-12.6 includes=1936,1938,1945,2049@-12.6
thrust/detail/functional/operators/compound_assignment_operators.h file@-12.6 includes=1936,1938,1945@-12.6
thrust/detail/functional/operators/logical_operators.h file@-12.6 includes=1936,1938,1945,2049@-12.6
thrust/detail/functional/operators/operator_adaptors.h file@-12.6 includes=1937,2008,2560@-12.6 includes=2009@12.4-12.6
thrust/detail/functional/operators/relational_operators.h file@-12.6 includes=1936,1938,1945,2049@-12.6
thrust/detail/functional/placeholder.h file@-12.6 includes=1936,1937@-12.6
thrust/detail/functional/value.h file@-12.6 includes=1889,1936@-12.6
thrust/detail/gather.inl file includes=2303@-13.1 includes=2051,2352 includes=2166,2237,2401@13.2-
thrust/detail/generate.inl file includes=2304@-13.1 includes=2052,2353 includes=2167,2238,2403@13.2-
thrust/detail/get_iterator_value.h file includes=2356@-12.6 includes=2044
thrust/detail/inner_product.inl file includes=2306@-13.1 includes=2054,2354 includes=2169,2242,2405@13.2-
thrust/detail/integer_math.h file@-13.1 includes=1763@-12.3 includes=2008@-13.1 includes=1627@12.8 includes=746@13.1
thrust/detail/integer_traits.h file@-12.9 includes=1889@-12.9
thrust/detail/internal_functional.h file includes=1978@-12.3 includes=1960@-13.1 includes=1993@-12.6,12.9- includes=2081@12.4- includes=383@13.2- includes=385,409,413,414,416,2089@13.4-
thrust/detail/logical.inl file includes=2308@-13.1 includes=2089,2355,2370 includes=2171,2246,2408@13.2-
thrust/detail/malloc_and_free.h file includes=1972@-12.5 includes=1977,2309@-13.1 includes=2356 includes=1958@12.6-13.1 includes=2172,2248@13.2-
thrust/detail/malloc_and_free_fwd.h file@12.6- includes=1972@12.6-
thrust/detail/memory_algorithms.h file includes=1837@-12.9 includes=1856@-13.2 includes=937,2089@13.3-
thrust/detail/memory_wrapper.h file@-13.1 includes=1889@12.4-13.1
thrust/detail/merge.inl file includes=2089,2370@-12.6 includes=2310@-13.1 includes=2105,2357 includes=2173,2249@13.2-
thrust/detail/minmax.h file@-12.9 includes=1889@-12.9
thrust/detail/mismatch.inl file includes=2311@-13.1 includes=2106,2358 includes=2174,2250,2411@13.2-
thrust/detail/modern_gcc_required.h file@-12.9 includes=1894@-12.9
thrust/detail/mpl/math.h file@-13.1 includes=1889@-13.1
thrust/detail/numeric_traits.h file@-12.9 includes=2009@-12.9 includes=1612@12.9
thrust/detail/numeric_wrapper.h file@-13.1 unread@-13.1
thrust/detail/nvtx_policy.h file@13.2- includes=1889@13.2- includes=1105,1117@13.4-
thrust/detail/overlapped_copy.h file includes=1908,1998
thrust/detail/pair.inl file@-12.3 includes=1995,2124,2550@-12.3
thrust/detail/partition.inl file includes=2089,2312,2370@-13.1 includes=2125,2359 includes=2176,2254@13.2-
thrust/detail/pointer.h file includes=1981,2021,2086
thrust/detail/preprocessor.h file includes=1889@12.4-
thrust/detail/random_bijection.h file@13.1- includes=2127@13.1- includes=1314@13.2-13.3 includes=750@13.4-
thrust/detail/range/head_flags.h file includes=2101@-12.6 includes=2049@-12.8 includes=2056,2099
thrust/detail/range/tail_flags.h file unread
thrust/detail/raw_pointer_cast.h file includes=2021@-13.3 includes=942,1889@13.4-
thrust/detail/raw_reference_cast.h file includes=2081@-12.3 includes=2007@-12.9 includes=1977@-12.6,12.9- includes=2550@13.0-13.1 includes=1626,2012@13.4-
thrust/detail/reduce.inl file includes=2314,2315@-13.1 includes=2143,2361,2362 includes=2178,2179,2256,2257@13.2-
thrust/detail/reference.h file includes=2287,2305,2307@-13.1 includes=2356 includes=2155,2168,2170,2206,2239,2245,2370@13.2-
thrust/detail/reference_forward_declaration.h file includes=2026
thrust/detail/remove.inl file includes=2316@-13.1 includes=2144,2363 includes=2180,2258@13.2-
thrust/detail/replace.inl file includes=2317@-13.1 includes=2145,2364,2370 includes=2181,2259,2417@13.2-
thrust/detail/reverse.inl file includes=2318@-13.1 includes=2146,2365 includes=2182,2260,2418@13.2-
thrust/detail/scan.inl file includes=2089,2319,2320@-13.1 includes=2147,2367,2368,2370 includes=2183,2184,2261,2262@13.2-
thrust/detail/scatter.inl file includes=2321@-13.1 includes=2148,2369 includes=2370@12.9- includes=2185,2263,2421@13.2-
thrust/detail/select_system.h file@-13.0 unread@13.0 includes=2370@-12.9
thrust/detail/seq.h file includes=1866,2396
thrust/detail/sequence.inl file includes=2322@-13.1 includes=2149,2372 includes=2186,2264,2422@13.2-
thrust/detail/set_operations.inl file includes=2323,2370@-13.1 includes=2373 includes=2187,2265@13.2-
thrust/detail/shuffle.inl file includes=2151,2374
thrust/detail/sort.inl file includes=2324@-13.1 includes=2152,2375 includes=2188,2266@13.2-
thrust/detail/static_assert.h file includes=1973,2009
thrust/detail/static_map.h file unread
thrust/detail/swap.h file@-12.8 includes=1889@-12.8
thrust/detail/swap_ranges.inl file includes=2325@-13.1 includes=2153,2376 includes=2189,2267,2428@13.2-
thrust/detail/tabulate.inl file includes=2326@-13.1 includes=2377,2546 includes=2190,2268,2429@13.2-
thrust/detail/temporary_array.h file includes=1960,2041,2370@-13.0 includes=1862,1864,1906,2080 includes=1170@13.4-
thrust/detail/temporary_buffer.h file includes=2327@-13.1 includes=1926,2379 includes=2191,2269,2430@13.2-
thrust/detail/transform.inl file@-13.0 includes=2328,2380,2547@-13.0
thrust/detail/transform_reduce.inl file includes=2329@-13.1 includes=2381 includes=2193,2272,2432@13.2-
thrust/detail/transform_scan.inl file includes=2330@-13.1 includes=2382 includes=2194,2273,2433@13.2-
thrust/detail/trivial_sequence.h file includes=1998
thrust/detail/tuple.inl file@-12.3 includes=1995,2009@-12.3
thrust/detail/tuple_algorithms.h file@-12.9 includes=2008,2551@-12.9
thrust/detail/tuple_meta_transform.h file@-13.3 unread@13.0-13.3 includes=2550,2551@-12.9
thrust/detail/tuple_transform.h file@-12.9 includes=2006@-12.9
thrust/detail/type_deduction.h file includes=1889@-12.3 includes=1914@-12.6 includes=1973 includes=1627,1628@12.9-13.1 includes=1204@13.4-
thrust/detail/type_traits.h file includes=2013@-12.5 includes=1627@-13.1 includes=1889 includes=864,1104,1114,1124,1197@13.4-
thrust/detail/type_traits/function_traits.h file@-12.6 includes=2012@-12.6
thrust/detail/type_traits/has_member_function.h file unread@13.3- includes=2009@-13.2 includes=1628@13.1
thrust/detail/type_traits/has_nested_type.h file includes=2009
thrust/detail/type_traits/has_trivial_assign.h file@-12.5 includes=1889,2009@-12.5 includes=1627@12.2-12.5
thrust/detail/type_traits/is_call_possible.h file unread@13.3- includes=2011@-13.2
thrust/detail/type_traits/is_commutative.h file@12.8-13.2 includes=2009,2049@12.8-13.2
thrust/detail/type_traits/is_metafunction_defined.h file@-13.2 includes=2012@-13.2
thrust/detail/type_traits/is_thrust_pointer.h file@13.0- includes=2016@13.0-13.2 includes=1889@13.3- includes=1199@13.4-
thrust/detail/type_traits/iterator/is_discard_iterator.h file@-13.1 unread@-13.1
thrust/detail/type_traits/iterator/is_output_iterator.h file includes=2016@-12.9 includes=2057@-13.1 includes=2089
thrust/detail/type_traits/minimum_type.h file includes=2009@-13.0 includes=1627@13.1 includes=1889@13.1- includes=1107,1124@13.4-
thrust/detail/type_traits/pointer_traits.h file includes=2016@-12.9 includes=2089 includes=2017@13.0- includes=2012@13.3-
thrust/detail/type_traits/result_of_adaptable_function.h file@-12.8 includes=2010@-12.6 includes=2009@12.8
thrust/detail/uninitialized_copy.inl file includes=2331@-13.1 includes=2383,2561 includes=2195,2435@13.2-
thrust/detail/uninitialized_fill.inl file includes=2332@-13.1 includes=2384,2562 includes=2196,2275,2436@13.2-
thrust/detail/unique.inl file includes=2089,2370@-12.5 includes=2333,2334@-13.1 includes=2385,2386,2563 includes=1998@12.6- includes=2197,2198,2276,2277@13.2-
thrust/detail/use_default.h file includes=1889
thrust/detail/util/align.h file@-13.1 unread@-13.0 includes=1889@13.1
thrust/detail/vector_base.h file includes=2094@-13.1 includes=1906,2029
thrust/detail/vector_base.inl file includes=1969,2028,2042
thrust/device_allocator.h file includes=2038,2107,2108
thrust/device_delete.h file includes=1918,2038@-13.1 includes=2032,2044@13.2-
thrust/device_free.h file includes=1919@-13.1 includes=2038
thrust/device_make_unique.h file includes=2030@-13.1 includes=1840,2036
thrust/device_malloc.h file includes=1920@-13.1 includes=2038
thrust/device_malloc_allocator.h file includes=2032,2034
thrust/device_new.h file includes=1921,2038@-13.1 includes=2030,2034,2044@13.2-
thrust/device_new_allocator.h file includes=2031,2036 includes=1326,1612@12.2-12.4
thrust/device_ptr.h file includes=1922,2104
thrust/device_reference.h file includes=1980,2038
thrust/device_vector.h file includes=2028,2030
thrust/distance.h file includes=1923@-13.0 includes=1610@13.1 includes=1889@13.1- includes=890@13.2-
thrust/equal.h file includes=1924,1929
thrust/event.h file@-12.9 includes=2050@-12.9
thrust/execution_policy.h file includes=1926,1988@-12.6 includes=2199,2280
thrust/extrema.h file includes=1962@-12.9 includes=2124@-13.1 includes=1930 includes=1929@-12.6,12.9- includes=681,684@13.0- includes=1210@13.2-
thrust/fill.h file includes=1929,1931
thrust/find.h file includes=1929,1932
thrust/for_each.h file includes=1929,1933,2009
thrust/functional.h file includes=1889,1947@-12.6 includes=1935@-12.9 includes=1939 includes=2015@12.8-13.2 includes=1936@12.8- includes=631@12.9-13.1 includes=388,389,866,867@13.2-
thrust/future.h file@-12.9 includes=2044,2281@-12.9
thrust/gather.h file includes=1929,1949
thrust/generate.h file includes=1929,1950
thrust/host_vector.h file includes=2028
thrust/inner_product.h file includes=1929,1952
thrust/iterator/constant_iterator.h file includes=2059@-12.9 includes=2056@13.0-
thrust/iterator/counting_iterator.h file includes=1966@-12.9 includes=2086@-13.0,13.4- includes=1634@13.0-13.1 includes=2096@13.1-13.3
thrust/iterator/detail/any_assign.h file includes=1889
thrust/iterator/detail/any_system_tag.h file includes=1929
thrust/iterator/detail/constant_iterator_base.h file@-12.9 includes=2056@-12.9
thrust/iterator/detail/device_system_tag.h file includes=2231
thrust/iterator/detail/discard_iterator_base.h file@-12.9 includes=2056,2057@-12.9
thrust/iterator/detail/distance_from_result.h file@-12.9 includes=2009@-12.9
thrust/iterator/detail/host_system_tag.h file includes=2161
thrust/iterator/detail/is_iterator_category.h file@-12.9 includes=2087@-12.9
thrust/iterator/detail/iterator_adaptor_base.h file includes=2026,2088,2089
thrust/iterator/detail/iterator_category_to_system.h file includes=2063,2087
thrust/iterator/detail/iterator_category_to_traversal.h file includes=2066@-12.9 includes=2087@13.0-
thrust/iterator/detail/iterator_category_with_system_and_traversal.h file includes=1889
thrust/iterator/detail/iterator_facade_category.h file includes=2064@-12.9 includes=2067 includes=2066@13.0- includes=2058@13.2-
thrust/iterator/detail/iterator_traits.inl file@-12.9 includes=2560@-12.6 includes=2067@-12.9
thrust/iterator/detail/iterator_traversal_tags.h file@-13.1 includes=1889@-13.1
thrust/iterator/detail/join_iterator.h file@-12.9 unread@-12.9
thrust/iterator/detail/minimum_category.h file@-12.9 includes=2020@-12.9
thrust/iterator/detail/minimum_system.h file includes=2016@-13.2 includes=2020 includes=2009@13.3-
thrust/iterator/detail/normal_iterator.h file includes=2086,2552 includes=2021@13.4-
thrust/iterator/detail/permutation_iterator_base.h file@-12.9 includes=2074,2086@-12.9
thrust/iterator/detail/retag.h file includes=1972,2080
thrust/iterator/detail/reverse_iterator.inl file@-12.9 includes=2089,2094@-12.9
thrust/iterator/detail/reverse_iterator_base.h file@-12.9 includes=2086@-12.9
thrust/iterator/detail/tagged_iterator.h file includes=2086,2552
thrust/iterator/detail/tuple_of_iterator_references.h file includes=2550@-12.3 includes=2124@-13.1 includes=1981 includes=1978@12.4-
thrust/iterator/detail/universal_categories.h file@-12.9 includes=1889,2087@-12.9
thrust/iterator/detail/zip_iterator.inl file@-12.9 includes=2007,2101@-12.9
thrust/iterator/detail/zip_iterator_base.h file@-12.9 includes=2007@-12.3 includes=1839,2073,2074,2081,2088@-12.9
thrust/iterator/discard_iterator.h file includes=2061@-12.9 includes=2057@13.0-13.1 includes=2056@13.0-
thrust/iterator/iterator_adaptor.h file includes=2065
thrust/iterator/iterator_categories.h file includes=2082@-12.9 includes=2071@-13.1 includes=2060,2068 includes=1610@12.9-13.1 includes=2090@13.2-
thrust/iterator/iterator_facade.h file includes=2062@-12.9 includes=2069
thrust/iterator/iterator_traits.h file includes=2070@-12.9 includes=2066,2067@13.0- includes=633@13.1-13.3 includes=2074@13.1- includes=2058@13.2-
thrust/iterator/iterator_traversal_tags.h file@13.2- includes=1889@13.2-
thrust/iterator/offset_iterator.h file@13.0- includes=2056@13.0-
thrust/iterator/permutation_iterator.h file includes=2076@-12.9 includes=2074@13.0 includes=2086@13.0-
thrust/iterator/retag.h file includes=2077
thrust/iterator/reverse_iterator.h file includes=2078,2079@-12.9 includes=2086@13.0-13.1 includes=913,1889@13.2-
thrust/iterator/shuffle_iterator.h file@13.1- includes=1974,2086@13.1-
thrust/iterator/strided_iterator.h file@13.1- includes=2086@13.1-
thrust/iterator/tabulate_output_iterator.h file@12.8- includes=2056@12.8-
thrust/iterator/transform_input_output_iterator.h file includes=2086
thrust/iterator/transform_iterator.h file includes=2022@-12.8 includes=2086 includes=2049@12.9-13.1 includes=940@13.4-
thrust/iterator/transform_output_iterator.h file includes=2086
thrust/iterator/zip_iterator.h file includes=2083,2084@-12.9 includes=2074@13.0 includes=1839@13.0-13.1 includes=2551@13.0-13.3 includes=2081,2088@13.0- includes=2089@13.4- includes=706@13.5-
thrust/limits.h file@-12.9 includes=2009@-12.9
thrust/logical.h file includes=1929,1956
thrust/memory.h file includes=1980,1999
thrust/merge.h file includes=2124@-13.1 includes=1961 includes=1929@-12.6,12.9- includes=1210@13.2-
thrust/mismatch.h file includes=2124@-13.1 includes=1963 includes=1929@-12.6,12.9- includes=1210@13.2-
thrust/mr/allocator.h file includes=2021@-13.3 includes=2116,2122 includes=901@13.4 includes=942,1612@13.4-
thrust/mr/device_memory_resource.h file includes=2283
thrust/mr/disjoint_pool.h file includes=1853@-13.1 includes=1847,2053,2107,2118 includes=353@13.4-
thrust/mr/disjoint_sync_pool.h file includes=2109
thrust/mr/disjoint_tls_pool.h file includes=2109
thrust/mr/fancy_pointer_resource.h file includes=2021@-13.3 includes=2122 includes=942@13.4-
thrust/mr/host_memory_resource.h file includes=2201
thrust/mr/memory_resource.h file includes=1903 includes=1889@13.4-
thrust/mr/new.h file includes=2114
thrust/mr/polymorphic_adaptor.h file includes=2114
thrust/mr/pool.h file includes=1853@-13.1 includes=2053,2107,2118 includes=353@13.4-
thrust/mr/pool_options.h file includes=1953@-13.1 includes=1903 includes=358@13.2- includes=1889@13.4-
thrust/mr/sync_pool.h file includes=2117
thrust/mr/tls_pool.h file includes=2117
thrust/mr/universal_memory_resource.h file includes=2108
thrust/mr/validator.h file includes=2114 includes=1117@13.4-
thrust/optional.h file@-12.9 includes=1837,2153@-12.9
thrust/pair.h file includes=1970@-12.3 includes=1889@-12.6,12.9- includes=1628@12.4-12.6,12.9-13.1 includes=2556@12.8 includes=1083@13.2-
thrust/partition.h file includes=2124@-13.1 includes=1971 includes=1929@-12.6,12.9- includes=1210@13.2-
thrust/per_device_resource.h file includes=2313@-13.1 includes=2107,2360 includes=2177,2255,2413@13.2-
thrust/random.h file includes=2135,2137,2138,2139,2140,2142
thrust/random/detail/linear_congruential_engine_discard.h file includes=1916@-12.6 includes=2130 includes=1326@13.3-
thrust/random/detail/linear_feedback_shift_engine_wordmask.h file includes=1889
thrust/random/detail/mod.h file includes=1889
thrust/random/detail/normal_distribution_base.h file includes=2141 includes=1322@13.1 includes=794,801,805@13.2- includes=1616@13.5-
thrust/random/detail/random_core_access.h file includes=1889
thrust/random/detail/urng_traits.h file@13.5- includes=1107,1124,1889@13.5-
thrust/random/detail/xor_combine_engine_max.h file includes=1965@-13.1 includes=2009 includes=1612@13.1- includes=681,684@13.2-
thrust/random/discard_block_engine.h file includes=1916@-12.6 includes=1737@-13.3 includes=2132 includes=1326@13.3-
thrust/random/linear_congruential_engine.h file includes=1737@-13.3 includes=2128,2132
thrust/random/linear_feedback_shift_engine.h file includes=1737@-13.3 includes=2129,2132 includes=1325@13.4-
thrust/random/normal_distribution.h file includes=1739,1916@-12.6 includes=1954@-12.9 includes=2131
thrust/random/subtract_with_carry_engine.h file includes=2136 includes=1325@13.4-
thrust/random/uniform_int_distribution.h file includes=1954@-12.9 includes=2141 includes=2009@12.4-12.6,12.9- includes=1612@13.2-
thrust/random/uniform_real_distribution.h file includes=2124@-13.1 includes=1737@-13.3 includes=2132 includes=793,1210@13.2- includes=2133@13.5-
thrust/random/xor_combine_engine.h file includes=1737@-13.3 includes=2132,2134
thrust/reduce.h file includes=2124@-13.1 includes=1979 includes=2089@-12.6,12.9-
thrust/remove.h file includes=1929,1982
thrust/replace.h file includes=1929,1983
thrust/reverse.h file includes=1929,1984
thrust/scan.h file includes=1929,1985
thrust/scatter.h file includes=1929,1986
thrust/sequence.h file includes=1929,1989
thrust/set_operations.h file includes=2124@-13.1 includes=1990 includes=1929@-12.6,12.9- includes=1210@13.2-
thrust/shuffle.h file includes=1914@-12.6 includes=1929,1991
thrust/sort.h file includes=1929,1992
thrust/swap.h file includes=1995@-12.8 includes=1929,1996 includes=1628@12.9-13.1 includes=1212@13.4-
thrust/system/cpp/detail/adjacent_difference.h file includes=2388
thrust/system/cpp/detail/assign_value.h file includes=2389
thrust/system/cpp/detail/binary_search.h file includes=2390
thrust/system/cpp/detail/copy.h file includes=2391
thrust/system/cpp/detail/copy_if.h file includes=2393
thrust/system/cpp/detail/count.h file includes=1889
thrust/system/cpp/detail/equal.h file includes=1889
thrust/system/cpp/detail/execution_policy.h file includes=2396 includes=1866@13.2-
thrust/system/cpp/detail/extrema.h file includes=2397
thrust/system/cpp/detail/fill.h file includes=1889
thrust/system/cpp/detail/find.h file includes=2399
thrust/system/cpp/detail/for_each.h file includes=2400
thrust/system/cpp/detail/gather.h file includes=1889
thrust/system/cpp/detail/generate.h file includes=1889
thrust/system/cpp/detail/get_value.h file includes=2404
thrust/system/cpp/detail/inner_product.h file includes=1889
thrust/system/cpp/detail/iter_swap.h file includes=2407
thrust/system/cpp/detail/logical.h file includes=1889
thrust/system/cpp/detail/malloc_and_free.h file includes=2409
thrust/system/cpp/detail/merge.h file includes=2410
thrust/system/cpp/detail/mismatch.h file includes=1889
thrust/system/cpp/detail/par.h file@-13.1 includes=1866,2161@-13.1
thrust/system/cpp/detail/partition.h file includes=2412
thrust/system/cpp/detail/per_device_resource.h file includes=1889
thrust/system/cpp/detail/reduce.h file includes=2414
thrust/system/cpp/detail/reduce_by_key.h file includes=2415
thrust/system/cpp/detail/remove.h file includes=2416
thrust/system/cpp/detail/replace.h file includes=1889
thrust/system/cpp/detail/reverse.h file includes=1889
thrust/system/cpp/detail/scan.h file includes=2419
thrust/system/cpp/detail/scan_by_key.h file includes=2420
thrust/system/cpp/detail/scatter.h file includes=1889
thrust/system/cpp/detail/sequence.h file includes=1889
thrust/system/cpp/detail/set_operations.h file includes=2423
thrust/system/cpp/detail/sort.h file includes=1889@-12.6 includes=2424
thrust/system/cpp/detail/swap_ranges.h file includes=1889
thrust/system/cpp/detail/tabulate.h file includes=1889
thrust/system/cpp/detail/temporary_buffer.h file includes=1889
thrust/system/cpp/detail/transform.h file includes=1889
thrust/system/cpp/detail/transform_reduce.h file includes=1889
thrust/system/cpp/detail/transform_scan.h file includes=1889
thrust/system/cpp/detail/uninitialized_copy.h file includes=1889
thrust/system/cpp/detail/uninitialized_fill.h file includes=1889
thrust/system/cpp/detail/unique.h file includes=2437
thrust/system/cpp/detail/unique_by_key.h file includes=2438
thrust/system/cpp/execution_policy.h file includes=2158,2173,2181,2182,2183,2184,2185@-12.6 includes=2175@-13.1 includes=2154,2156,2159,2160,2162,2164,2166,2169,2171,2174,2176,2178,2179,2180,2186,2187,2188,2190,2193,2194,2195,2197,2198
thrust/system/cpp/memory.h file unread
thrust/system/cpp/memory_resource.h file includes=2112,2115,2202
thrust/system/cpp/pointer.h file includes=1980
thrust/system/cpp/vector.h file unread
thrust/system/cuda/config.h file includes=298,1889
thrust/system/cuda/detail/adjacent_difference.h file includes=174@-12.4 includes=2228@-12.8 includes=1962@-12.9 includes=2104@-13.0 includes=156,1838,1998
thrust/system/cuda/detail/assign_value.h file includes=2218@-13.0 includes=1977 includes=2278@13.1 includes=2227@13.1-
thrust/system/cuda/detail/async/copy.h file@-12.9 includes=2215,2561@-12.9 includes=2557@12.8-12.9
thrust/system/cuda/detail/async/customization.h file@-12.9 includes=1915,2110,2119,2126,2283@-12.9
thrust/system/cuda/detail/async/exclusive_scan.h file@-12.9 includes=2208,2281@-12.9
thrust/system/cuda/detail/async/for_each.h file@-12.9 includes=2208,2281@-12.9
thrust/system/cuda/detail/async/inclusive_scan.h file@-12.9 includes=2208,2281@-12.9
thrust/system/cuda/detail/async/reduce.h file@-12.9 includes=2208,2281@-12.9
thrust/system/cuda/detail/async/scan.h file@-12.9 includes=2209,2211@-12.9
thrust/system/cuda/detail/async/sort.h file@-12.9 includes=2207,2266,2554@-12.9
thrust/system/cuda/detail/async/transform.h file@-12.9 includes=2208,2281@-12.9
thrust/system/cuda/detail/binary_search.h file includes=1889@12.4-
thrust/system/cuda/detail/cdp_dispatch.h file includes=100 includes=1889@12.4-
thrust/system/cuda/detail/copy.h file includes=2104,2243,2244@-13.1 includes=1998 includes=2227@-13.0,13.2- includes=2252@12.5-13.1 includes=2274@13.2-
thrust/system/cuda/detail/copy_if.h file includes=1916@-12.5 includes=174,1849,1998 includes=2228@12.6-12.8 includes=2225@13.0
thrust/system/cuda/detail/core/agent_launcher.h file includes=2224@-12.8 includes=2225
thrust/system/cuda/detail/core/alignment.h file@-12.6 includes=2278@-12.6
thrust/system/cuda/detail/core/load_iterator.h file@13.0-13.1 includes=278,2552@13.0-13.1 includes=2089@13.1
thrust/system/cuda/detail/core/make_load_iterator.h file@13.0-13.1 includes=1977,2222@13.0-13.1
thrust/system/cuda/detail/core/triple_chevron_launch.h file includes=2221@-12.6 includes=2204@12.8- includes=620@12.8-12.9,13.2-13.3
thrust/system/cuda/detail/core/util.h file includes=79,87,89@-13.1 includes=2278 includes=2552@-12.6,12.9 includes=2223@13.0-13.1 includes=2012@13.3- includes=947@13.4-
thrust/system/cuda/detail/count.h file includes=2256 includes=2099@12.9-
thrust/system/cuda/detail/cross_system.h file includes=2240@-12.4 includes=2161,2231 includes=2008@13.0-13.1
thrust/system/cuda/detail/dispatch.h file includes=1916@-12.6 includes=1954@-12.9 includes=1973@-12.6,13.2- includes=1953@12.8-13.1 includes=854@12.8-13.0,13.4- includes=1612@13.2-
thrust/system/cuda/detail/equal.h file includes=2250
thrust/system/cuda/detail/error.inl file includes=2240@-12.4 includes=2279 includes=1889@12.5-
thrust/system/cuda/detail/execution_policy.h file includes=1917@-12.9 includes=1866,2058,2204@-13.1 includes=1988,2278@13.2-
thrust/system/cuda/detail/extrema.h file includes=2045,2256 includes=2099@12.9- includes=2056@13.3-
thrust/system/cuda/detail/fill.h file includes=2041@-12.4 includes=2253@-13.1 includes=177,2046,2217,2228@13.2-
thrust/system/cuda/detail/find.h file includes=2256@-13.2 includes=2099@12.9-13.1 includes=159,1998,2047@13.3-
thrust/system/cuda/detail/for_each.h file includes=2041@-12.4 includes=1934,2253
thrust/system/cuda/detail/future.inl file@-12.9 includes=1840,1925,2005,2123,2281,2282@-12.9
thrust/system/cuda/detail/gather.h file includes=2092,2271
thrust/system/cuda/detail/generate.h file includes=2235@-13.1 includes=177,2217,2228@13.2-
thrust/system/cuda/detail/get_value.h file includes=1977,2227 includes=2089@13.4-
thrust/system/cuda/detail/guarded_cuda_runtime_api.h file@-12.4 includes=1668@-12.3 includes=1889@-12.4
thrust/system/cuda/detail/guarded_driver_types.h file@-12.4 includes=1734@-12.3 includes=1889@-12.4
thrust/system/cuda/detail/inner_product.h file includes=2256 includes=2099@12.9-
thrust/system/cuda/detail/internal/copy_cross_system.h file@-13.1 includes=1998,2274@-13.1 includes=2556@-12.6,12.9-13.1 includes=1839@13.1
thrust/system/cuda/detail/internal/copy_device_to_device.h file@-13.1 includes=2271@-13.1 includes=2556@12.2-12.6
thrust/system/cuda/detail/iter_swap.h file includes=2153@-13.1 includes=1977@13.2- includes=2231@13.4-
thrust/system/cuda/detail/logical.h file includes=1889
thrust/system/cuda/detail/make_unsigned_special.h file includes=1889
thrust/system/cuda/detail/malloc_and_free.h file includes=1988,2278@-13.1 includes=1957,2335 includes=1958@12.6- includes=1978@12.8-
thrust/system/cuda/detail/merge.h file includes=1916,1965,2045,2105@-12.6 includes=1998 includes=2220@12.5-12.6 includes=2228@12.8 includes=163@12.8-
thrust/system/cuda/detail/mismatch.h file includes=2234
thrust/system/cuda/detail/par.h file@-13.1 includes=2278@-13.1
thrust/system/cuda/detail/par_to_seq.h file@-13.1 includes=1988,2251@-13.1
thrust/system/cuda/detail/parallel_for.h file includes=2220,2252@-12.4 includes=2217 includes=160@12.5- includes=2278@13.0-13.1,13.4-
thrust/system/cuda/detail/partition.h file includes=165@-12.4 includes=2125,2234,2260 includes=203@12.5-12.8
thrust/system/cuda/detail/per_device_resource.h file includes=2278@-13.1 includes=2231@13.2-
thrust/system/cuda/detail/reduce.h file includes=2228@-12.8 includes=1962,2019@-12.9 includes=2104@-13.0 includes=167,1998,2143,2247 includes=2220@12.5-
thrust/system/cuda/detail/reduce_by_key.h file includes=1916@-12.6 includes=1962@-12.9 includes=2104@-13.0 includes=1965@-13.1 includes=167,1998,2019,2143 includes=2220@12.5-
thrust/system/cuda/detail/remove.h file includes=2219
thrust/system/cuda/detail/replace.h file includes=1955,2271
thrust/system/cuda/detail/reverse.h file includes=2094@-13.1 includes=2218 includes=2267@13.2-
thrust/system/cuda/detail/scan.h file includes=2041,2217@-12.5 includes=2228@-12.8 includes=169,2147 includes=1998@12.6-
thrust/system/cuda/detail/scan_by_key.h file includes=2228@-12.8 includes=1962@-12.9 includes=1965@-13.1 includes=198@-13.4 includes=1998,2147 includes=169@13.5-
thrust/system/cuda/detail/scatter.h file includes=2092,2271
thrust/system/cuda/detail/sequence.h file includes=1889
thrust/system/cuda/detail/set_operations.h file includes=2045,2150
thrust/system/cuda/detail/sort.h file includes=164,166,2003,2045,2149,2152
thrust/system/cuda/detail/swap_ranges.h file includes=2153@-13.0 includes=2271 includes=2252@12.5-13.0 includes=1577@13.1
thrust/system/cuda/detail/tabulate.h file includes=2041@-12.4 includes=2253@-13.1 includes=2280 includes=2271@13.2- includes=408@13.4-
thrust/system/cuda/detail/temporary_buffer.h file includes=1889@-12.9 includes=2251@13.0-13.1 includes=2021@13.0-13.3 includes=2335@13.0- includes=2231@13.4-
thrust/system/cuda/detail/terminate.h file includes=2278@-12.8 includes=1889@12.9- includes=854@12.9-13.0,13.4-
thrust/system/cuda/detail/transform.h file includes=2041@-12.4 includes=2253 includes=177,2101,2228,2568@12.9- includes=417@13.4-
thrust/system/cuda/detail/transform_reduce.h file includes=2256@-12.4 includes=2228@12.5-12.8 includes=1962,2019@12.5-12.9 includes=167,1998,2220,2247@12.5-
thrust/system/cuda/detail/transform_scan.h file includes=2261 includes=2099@12.9-
thrust/system/cuda/detail/uninitialized_copy.h file includes=2041@-12.4 includes=2253@-13.1 includes=2271@13.2-
thrust/system/cuda/detail/uninitialized_fill.h file includes=2041@-12.4 includes=2253@-13.1 includes=2233@13.2-
thrust/system/cuda/detail/unique.h file includes=1916,1962,2104@-12.5 includes=174@-12.8 includes=2563 includes=2220@12.5 includes=1850@12.6-
thrust/system/cuda/detail/unique_by_key.h file includes=1916@-12.6 includes=1962@-12.9 includes=2104@-13.0 includes=1965@-13.1 includes=174,1998,2563 includes=2220@12.5-
thrust/system/cuda/detail/util.h file includes=300,2279,2545 includes=2089@13.1
thrust/system/cuda/error.h file includes=2241@-12.4 includes=2230,2439
thrust/system/cuda/execution_policy.h file includes=2251@-13.1 includes=2231@13.2-
thrust/system/cuda/future.h file@-12.9 includes=1915,2236,2284@-12.9
thrust/system/cuda/memory.h file includes=2107,2283 includes=2104@13.1-
thrust/system/cuda/memory_resource.h file includes=2113,2284 includes=2335@13.2-
thrust/system/cuda/pointer.h file includes=1980
thrust/system/cuda/vector.h file includes=2028,2282
thrust/system/detail/adl/adjacent_difference.h file@-13.1 includes=2154,2205@-13.1
thrust/system/detail/adl/assign_value.h file@-13.1 includes=2155,2206@-13.1
thrust/system/detail/adl/async/copy.h file@-12.9 includes=2207@-12.9
thrust/system/detail/adl/async/for_each.h file@-12.9 includes=2210@-12.9
thrust/system/detail/adl/async/reduce.h file@-12.9 includes=2212@-12.9
thrust/system/detail/adl/async/scan.h file@-12.9 includes=2213@-12.9
thrust/system/detail/adl/async/sort.h file@-12.9 includes=2214@-12.9
thrust/system/detail/adl/async/transform.h file@-12.9 includes=2215@-12.9
thrust/system/detail/adl/binary_search.h file@-13.1 includes=2156,2216@-13.1
thrust/system/detail/adl/copy.h file@-13.1 includes=2157,2218@-13.1
thrust/system/detail/adl/copy_if.h file@-13.1 includes=2158,2219@-13.1 includes=2344@12.6-13.1
thrust/system/detail/adl/count.h file@-13.1 includes=2159,2226,2394@-13.1
thrust/system/detail/adl/equal.h file@-13.1 includes=2160,2229,2395@-13.1
thrust/system/detail/adl/extrema.h file@-13.1 includes=2162,2232@-13.1
thrust/system/detail/adl/fill.h file@-13.1 includes=2163,2233,2398@-13.1
thrust/system/detail/adl/find.h file@-13.1 includes=2164,2234@-13.1
thrust/system/detail/adl/for_each.h file@-13.1 includes=2165,2235@-13.1
thrust/system/detail/adl/gather.h file@-13.1 includes=2166,2237,2401@-13.1
thrust/system/detail/adl/generate.h file@-13.1 includes=2167,2238,2403@-13.1
thrust/system/detail/adl/get_value.h file@-13.1 includes=2168,2239@-13.1
thrust/system/detail/adl/inner_product.h file@-13.1 includes=2169,2242,2405@-13.1
thrust/system/detail/adl/iter_swap.h file@-13.1 includes=2170,2245@-13.1
thrust/system/detail/adl/logical.h file@-13.1 includes=2171,2246,2408@-13.1
thrust/system/detail/adl/malloc_and_free.h file@-13.1 includes=2172,2248@-13.1
thrust/system/detail/adl/merge.h file@-13.1 includes=2173,2249@-13.1
thrust/system/detail/adl/mismatch.h file@-13.1 includes=2174,2250,2411@-13.1
thrust/system/detail/adl/partition.h file@-13.1 includes=2176,2254@-13.1
thrust/system/detail/adl/per_device_resource.h file@-13.1 includes=2177,2255,2413@-13.1
thrust/system/detail/adl/reduce.h file@-13.1 includes=2178,2256@-13.1
thrust/system/detail/adl/reduce_by_key.h file@-13.1 includes=2179,2257@-13.1
thrust/system/detail/adl/remove.h file@-13.1 includes=2180,2258@-13.1
thrust/system/detail/adl/replace.h file@-13.1 includes=2181,2259,2417@-13.1
thrust/system/detail/adl/reverse.h file@-13.1 includes=2182,2260,2418@-13.1
thrust/system/detail/adl/scan.h file@-13.1 includes=2183,2261@-13.1
thrust/system/detail/adl/scan_by_key.h file@-13.1 includes=2184,2262@-13.1
thrust/system/detail/adl/scatter.h file@-13.1 includes=2185,2263,2421@-13.1
thrust/system/detail/adl/sequence.h file@-13.1 includes=2186,2264,2422@-13.1
thrust/system/detail/adl/set_operations.h file@-13.1 includes=2187,2265@-13.1
thrust/system/detail/adl/sort.h file@-13.1 includes=2424@-12.6 includes=2188,2266@-13.1
thrust/system/detail/adl/swap_ranges.h file@-13.1 includes=2189,2267,2428@-13.1
thrust/system/detail/adl/tabulate.h file@-13.1 includes=2190,2268,2429@-13.1
thrust/system/detail/adl/temporary_buffer.h file@-13.1 includes=2191,2269,2430@-13.1
thrust/system/detail/adl/transform.h file@-13.1 includes=2192,2271,2431@-13.1
thrust/system/detail/adl/transform_reduce.h file@-13.1 includes=2193,2272,2432@-13.1
thrust/system/detail/adl/transform_scan.h file@-13.1 includes=2194,2273,2433@-13.1
thrust/system/detail/adl/uninitialized_copy.h file@-13.1 includes=2195,2274,2435@-13.1
thrust/system/detail/adl/uninitialized_fill.h file@-13.1 includes=2196,2275,2436@-13.1
thrust/system/detail/adl/unique.h file@-13.1 includes=2197,2276@-13.1
thrust/system/detail/adl/unique_by_key.h file@-13.1 includes=2198,2277@-13.1
thrust/system/detail/bad_alloc.h file includes=1889
thrust/system/detail/errno.h file includes=1889
thrust/system/detail/error_category.inl file includes=2049,2336,2439
thrust/system/detail/error_code.inl file includes=1889,2439
thrust/system/detail/error_condition.inl file includes=2049
thrust/system/detail/generic/adjacent_difference.h file includes=1838,1998
thrust/system/detail/generic/advance.h file@-13.0 includes=2089@-13.0
thrust/system/detail/generic/binary_search.h file includes=1847,1998,2366
thrust/system/detail/generic/copy.h file includes=2547
thrust/system/detail/generic/copy_if.h file includes=1910,2147,2148
thrust/system/detail/generic/count.h file includes=2548
thrust/system/detail/generic/distance.h file@-13.0 includes=2089@-13.0
thrust/system/detail/generic/equal.h file includes=2106
thrust/system/detail/generic/extrema.h file includes=1951,2045,2548 includes=2056@-12.8,13.3-
thrust/system/detail/generic/fill.h file includes=2052 includes=1955@13.0-
thrust/system/detail/generic/find.h file includes=2047,2099,2143 includes=2056@-12.8,13.3-
thrust/system/detail/generic/for_each.h file includes=1929,1993,2378
thrust/system/detail/generic/gather.h file includes=2092,2547
thrust/system/detail/generic/generate.h file includes=1955@-12.9 includes=2048
thrust/system/detail/generic/inner_product.h file includes=2548 includes=2568@12.8
thrust/system/detail/generic/logical.h file includes=2047,2103
thrust/system/detail/generic/memory.h file includes=1957,1972@-12.5 includes=2124,2309@-13.1 includes=2378 includes=1993@-12.6,12.9- includes=1958@12.6-
thrust/system/detail/generic/merge.h file includes=2049@-13.1 includes=1955,2101,2105,2378
thrust/system/detail/generic/mismatch.h file includes=2047
thrust/system/detail/generic/partition.h file includes=1850,2125,2144,2152
thrust/system/detail/generic/per_device_resource.h file includes=1929,2114,2378
thrust/system/detail/generic/reduce.h file includes=2049@-13.1 includes=2143,2378 includes=1993@-12.6,12.9- includes=2089@12.9-
thrust/system/detail/generic/reduce_by_key.h file includes=2147@-12.8 includes=2148 includes=2019@13.0-
thrust/system/detail/generic/remove.h file includes=1910,2144
thrust/system/detail/generic/replace.h file includes=2145,2547
thrust/system/detail/generic/reverse.h file includes=2094@-13.1 includes=1908 includes=2153@13.2-
thrust/system/detail/generic/scalar/binary_search.h file includes=1934 includes=2124@12.4-13.1 includes=2089@13.4-
thrust/system/detail/generic/scan.h file includes=2019@-12.9 includes=2049,2378@-13.1 includes=2147 includes=1993@-12.6,12.9-13.1 includes=2089@13.0- includes=631@13.2-13.3
thrust/system/detail/generic/scan_by_key.h file includes=1916@-12.6 includes=1998,2145,2147
thrust/system/detail/generic/scatter.h file includes=2547@-12.8 includes=2092 includes=2049@12.9-13.1 includes=1849,2378@12.9-
thrust/system/detail/generic/select_system.h file includes=2371@-13.0 includes=2060,2074 includes=2058@13.2-
thrust/system/detail/generic/select_system_exists.h file@-13.0 includes=1889@-13.0
thrust/system/detail/generic/sequence.h file includes=2546
thrust/system/detail/generic/set_operations.h file includes=2049@-13.1 includes=2055@-13.3 includes=1955,2101,2378 includes=407@13.4-
thrust/system/detail/generic/shuffle.h file includes=2127@-13.0 includes=2099,2100,2147 includes=2085@-12.8,13.1- includes=1974@13.1-
thrust/system/detail/generic/sort.h file includes=2047
thrust/system/detail/generic/swap_ranges.h file includes=1955,2048,2101
thrust/system/detail/generic/tabulate.h file includes=2547 includes=2056@-12.8,13.1-
thrust/system/detail/generic/tag.h file includes=1889
thrust/system/detail/generic/temporary_buffer.h file includes=1957
thrust/system/detail/generic/transform.h file includes=1955,2048,2101
thrust/system/detail/generic/transform_reduce.h file includes=2099,2143
thrust/system/detail/generic/transform_scan.h file includes=2099,2147
thrust/system/detail/generic/uninitialized_copy.h file includes=1849
thrust/system/detail/generic/uninitialized_fill.h file includes=2046
thrust/system/detail/generic/unique.h file includes=1910@-12.8 includes=1912,1975,2563
thrust/system/detail/generic/unique_by_key.h file includes=1910,1975,2563
thrust/system/detail/internal/decompose.h file unread
thrust/system/detail/sequential/adjacent_difference.h file includes=2089
thrust/system/detail/sequential/assign_value.h file includes=1977 includes=2396@13.4-
thrust/system/detail/sequential/binary_search.h file includes=2041@-13.1 includes=1934 includes=1839@13.1 includes=2089@13.4-
thrust/system/detail/sequential/copy.h file includes=2434 includes=2556@-12.6,12.9-
thrust/system/detail/sequential/copy_backward.h file includes=1889
thrust/system/detail/sequential/copy_if.h file includes=1934 includes=2396@13.4-
thrust/system/detail/sequential/count.h file includes=1889
thrust/system/detail/sequential/equal.h file includes=1889
thrust/system/detail/sequential/execution_policy.h file includes=1929
thrust/system/detail/sequential/extrema.h file includes=1934 includes=2124@12.4-13.1 includes=2396@13.4-
thrust/system/detail/sequential/fill.h file includes=1889
thrust/system/detail/sequential/find.h file includes=1934 includes=2396@13.4-
thrust/system/detail/sequential/for_each.h file includes=1934 includes=2396@13.4-
thrust/system/detail/sequential/gather.h file includes=1889
thrust/system/detail/sequential/general_copy.h file includes=1978
thrust/system/detail/sequential/generate.h file includes=1889
thrust/system/detail/sequential/get_value.h file includes=1977 includes=2396@13.4-
thrust/system/detail/sequential/inner_product.h file includes=1889
thrust/system/detail/sequential/insertion_sort.h file includes=1934,2392 includes=2089@13.4-
thrust/system/detail/sequential/iter_swap.h file includes=1995@-12.8 includes=1977 includes=1212,2396@13.4-
thrust/system/detail/sequential/logical.h file includes=1889
thrust/system/detail/sequential/malloc_and_free.h file includes=1977 includes=1327@13.3- includes=2396@13.4-
thrust/system/detail/sequential/merge.h file includes=1908
thrust/system/detail/sequential/mismatch.h file includes=1889
thrust/system/detail/sequential/partition.h file includes=1998
thrust/system/detail/sequential/per_device_resource.h file includes=1889
thrust/system/detail/sequential/reduce.h file includes=1934 includes=2396@13.4-
thrust/system/detail/sequential/reduce_by_key.h file includes=2124@-13.1 includes=2089@-12.6,12.9-
thrust/system/detail/sequential/remove.h file includes=1934 includes=2396@13.4-
thrust/system/detail/sequential/replace.h file includes=1889
thrust/system/detail/sequential/reverse.h file includes=1889
thrust/system/detail/sequential/scan.h file includes=2010@-12.6 includes=2019@-12.9 includes=1934 includes=2089@13.4-
thrust/system/detail/sequential/scan_by_key.h file includes=1934 includes=2089@13.4-
thrust/system/detail/sequential/scatter.h file includes=1889
thrust/system/detail/sequential/sequence.h file includes=1889
thrust/system/detail/sequential/set_operations.h file includes=1908
thrust/system/detail/sequential/sort.h file includes=2146,2425,2426
thrust/system/detail/sequential/stable_merge_sort.h file includes=1998@-12.6 includes=1962@-12.9 includes=2105,2406
thrust/system/detail/sequential/stable_primitive_sort.h file includes=2412,2427
thrust/system/detail/sequential/stable_radix_sort.h file includes=1849,2099 includes=2148@12.9-
thrust/system/detail/sequential/swap_ranges.h file includes=1889
thrust/system/detail/sequential/tabulate.h file includes=1889
thrust/system/detail/sequential/temporary_buffer.h file includes=1889
thrust/system/detail/sequential/transform.h file includes=1889
thrust/system/detail/sequential/transform_reduce.h file includes=1889
thrust/system/detail/sequential/transform_scan.h file includes=1889
thrust/system/detail/sequential/trivial_copy.h file includes=2402 includes=1328@13.4-
thrust/system/detail/sequential/uninitialized_copy.h file includes=1889
thrust/system/detail/sequential/uninitialized_fill.h file includes=1889
thrust/system/detail/sequential/unique.h file includes=2124@-13.1 includes=2089@-12.6,12.9-
thrust/system/detail/sequential/unique_by_key.h file includes=2124@-13.1 includes=2089@-12.6,12.9-
thrust/system/error_code.h file includes=1737@-13.3 includes=2336,2337,2338,2339 includes=2009@13.3-
thrust/system/omp/detail/adjacent_difference.h file unread
thrust/system/omp/detail/assign_value.h file unread
thrust/system/omp/detail/binary_search.h file unread
thrust/system/omp/detail/copy.h file unread
thrust/system/omp/detail/copy_if.h file unread
thrust/system/omp/detail/count.h file unread
thrust/system/omp/detail/default_decomposition.h file unread
thrust/system/omp/detail/equal.h file unread
thrust/system/omp/detail/execution_policy.h file unread
thrust/system/omp/detail/extrema.h file unread
thrust/system/omp/detail/fill.h file unread
thrust/system/omp/detail/find.h file unread
thrust/system/omp/detail/for_each.h file unread
thrust/system/omp/detail/gather.h file unread
thrust/system/omp/detail/generate.h file unread
thrust/system/omp/detail/get_value.h file unread
thrust/system/omp/detail/inner_product.h file unread
thrust/system/omp/detail/iter_swap.h file unread
thrust/system/omp/detail/logical.h file unread
thrust/system/omp/detail/malloc_and_free.h file unread
thrust/system/omp/detail/merge.h file unread
thrust/system/omp/detail/mismatch.h file unread
thrust/system/omp/detail/par.h file@-13.1 unread@-13.1
thrust/system/omp/detail/partition.h file unread
thrust/system/omp/detail/per_device_resource.h file unread
thrust/system/omp/detail/pragma_omp.h file unread
thrust/system/omp/detail/reduce.h file unread
thrust/system/omp/detail/reduce_by_key.h file unread
thrust/system/omp/detail/reduce_intervals.h file unread
thrust/system/omp/detail/remove.h file unread
thrust/system/omp/detail/replace.h file unread
thrust/system/omp/detail/reverse.h file unread
thrust/system/omp/detail/scan.h file unread
thrust/system/omp/detail/scan_by_key.h file unread
thrust/system/omp/detail/scatter.h file unread
thrust/system/omp/detail/sequence.h file unread
thrust/system/omp/detail/set_operations.h file unread
thrust/system/omp/detail/sort.h file unread
thrust/system/omp/detail/swap_ranges.h file unread
thrust/system/omp/detail/tabulate.h file unread
thrust/system/omp/detail/temporary_buffer.h file unread
thrust/system/omp/detail/transform.h file unread
thrust/system/omp/detail/transform_reduce.h file unread
thrust/system/omp/detail/transform_scan.h file unread
thrust/system/omp/detail/uninitialized_copy.h file unread
thrust/system/omp/detail/uninitialized_fill.h file unread
thrust/system/omp/detail/unique.h file unread
thrust/system/omp/detail/unique_by_key.h file unread
thrust/system/omp/execution_policy.h file unread
thrust/system/omp/memory.h file unread
thrust/system/omp/memory_resource.h file unread
thrust/system/omp/pointer.h file unread
thrust/system/omp/vector.h file unread
thrust/system/system_error.h file includes=2439
thrust/system/tbb/detail/adjacent_difference.h file unread
thrust/system/tbb/detail/assign_value.h file unread
thrust/system/tbb/detail/binary_search.h file unread
thrust/system/tbb/detail/copy.h file unread
thrust/system/tbb/detail/copy_if.h file unread
thrust/system/tbb/detail/count.h file unread
thrust/system/tbb/detail/equal.h file unread
thrust/system/tbb/detail/execution_policy.h file unread
thrust/system/tbb/detail/extrema.h file unread
thrust/system/tbb/detail/fill.h file unread
thrust/system/tbb/detail/find.h file unread
thrust/system/tbb/detail/for_each.h file unread
thrust/system/tbb/detail/gather.h file unread
thrust/system/tbb/detail/generate.h file unread
thrust/system/tbb/detail/get_value.h file unread
thrust/system/tbb/detail/inner_product.h file unread
thrust/system/tbb/detail/iter_swap.h file unread
thrust/system/tbb/detail/logical.h file unread
thrust/system/tbb/detail/malloc_and_free.h file unread
thrust/system/tbb/detail/merge.h file unread
thrust/system/tbb/detail/mismatch.h file unread
thrust/system/tbb/detail/par.h file@-13.1 unread@-13.1
thrust/system/tbb/detail/partition.h file unread
thrust/system/tbb/detail/per_device_resource.h file unread
thrust/system/tbb/detail/reduce.h file unread
thrust/system/tbb/detail/reduce_by_key.h file unread
thrust/system/tbb/detail/reduce_intervals.h file unread
thrust/system/tbb/detail/remove.h file unread
thrust/system/tbb/detail/replace.h file unread
thrust/system/tbb/detail/reverse.h file unread
thrust/system/tbb/detail/scan.h file unread
thrust/system/tbb/detail/scan_by_key.h file unread
thrust/system/tbb/detail/scatter.h file unread
thrust/system/tbb/detail/sequence.h file unread
thrust/system/tbb/detail/set_operations.h file unread
thrust/system/tbb/detail/sort.h file unread
thrust/system/tbb/detail/swap_ranges.h file unread
thrust/system/tbb/detail/tabulate.h file unread
thrust/system/tbb/detail/temporary_buffer.h file unread
thrust/system/tbb/detail/transform.h file unread
thrust/system/tbb/detail/transform_reduce.h file unread
thrust/system/tbb/detail/transform_scan.h file unread
thrust/system/tbb/detail/uninitialized_copy.h file unread
thrust/system/tbb/detail/uninitialized_fill.h file unread
thrust/system/tbb/detail/unique.h file unread
thrust/system/tbb/detail/unique_by_key.h file unread
thrust/system/tbb/execution_policy.h file unread
thrust/system/tbb/memory.h file unread
thrust/system/tbb/memory_resource.h file unread
thrust/system/tbb/pointer.h file unread
thrust/system/tbb/vector.h file unread
thrust/system_error.h file includes=2493
thrust/tabulate.h file includes=1929,1997
thrust/transform.h file includes=1929,2000@-13.0 includes=2328@13.1 includes=2380@13.1- includes=2192,2271,2431@13.2-
thrust/transform_reduce.h file includes=2001
thrust/transform_scan.h file includes=2002
thrust/tuple.h file includes=2004,2124@-12.3 includes=1628@12.4-12.5 includes=1626,1889@12.4-12.6,12.9- includes=2556@12.8
thrust/type_traits/integer_sequence.h file includes=1914@-12.6 includes=1889 includes=1628@12.5-13.1 includes=1627@12.5,12.9-13.1 includes=1326@12.5,13.3- includes=1207@13.3-
thrust/type_traits/is_contiguous_iterator.h file includes=1977@-12.9 includes=1610@13.0-13.1 includes=2017@13.0- includes=886@13.2-
thrust/type_traits/is_execution_policy.h file includes=1929,2009
thrust/type_traits/is_operator_less_or_greater_function_object.h file@-13.2 includes=2049@-13.1 includes=2021@12.9-13.2
thrust/type_traits/is_operator_plus_function_object.h file@-13.2 includes=2049@-13.1 includes=2021@12.9-13.2
thrust/type_traits/is_trivially_relocatable.h file includes=2240@-12.4 includes=1993,2552 includes=2089@13.0-
thrust/type_traits/logical_metafunctions.h file includes=1914@-12.6 includes=1889 includes=1104,1106,1184@12.8-13.0,13.4-
thrust/type_traits/remove_cvref.h file@-12.9 includes=1889@-12.9 includes=1627@12.9
thrust/type_traits/unwrap_contiguous_iterator.h file@13.0- includes=1977@13.0-13.4 includes=2552@13.0-
thrust/type_traits/void_t.h file@-12.9 includes=1889@-12.9
thrust/uninitialized_copy.h file includes=1929,2023
thrust/uninitialized_fill.h file includes=1929,2024
thrust/unique.h file includes=2124@-13.1 includes=2025 includes=2089@-12.6,12.9-
thrust/universal_allocator.h file includes=2282
thrust/universal_ptr.h file includes=2564
thrust/universal_vector.h file includes=2285,2564
thrust/version.h file includes=1636,1892@12.4-
thrust/zip_function.h file includes=1964@-12.9 includes=2550,2551@-13.1 includes=2008@-12.6,12.9- includes=631@12.9-13.3 includes=383,1626@13.4-
vector_functions.h file includes=2570
vector_functions.hpp file includes=1668
vector_types.h file includes=31
)"
