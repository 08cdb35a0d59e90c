/** True in `kmeans-live.html`, the build that holds the whole app in one file. */
declare const __SINGLE_FILE__: boolean;
